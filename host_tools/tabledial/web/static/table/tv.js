import { keepLine } from "../line.js";
import { tablePage } from "./page.js";

keepLine("/table/live", tablePage({ isHosts: false }));
