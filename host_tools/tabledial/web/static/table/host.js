import { keepLine } from "../line.js";
import { tablePage } from "./page.js";

keepLine("/host/live", tablePage({ isHosts: true }));
