// A small chart for each character, with a band for each count, so that no two lines cross.

import { html, svg } from "../dom.js";

const [LEFT, RIGHT, TOP, BAND, GAP, CAPTION] = [48, 236, 16, 30, 9, 14];

export function chart({ chart: { title, mark, steps, lines } }) {
  if (!lines.length) return null;
  return [
    html("h2", `${title} over the evening`),
    html(
      "div.plots",
      lines.map((line) => plot(line, steps, mark)),
    ),
  ];
}

function plot({ name, until, bands: own, counters, marks }, steps, mark) {
  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / steps;
  const tinted = own.map((each) => ({ ...each, tint: each.name.toLowerCase() }));
  let floor = own.length ? TOP - GAP : 0;
  const bands = [...tinted, ...counters].map((each) => {
    floor += GAP + BAND + (each.tint ? 0 : CAPTION);
    return band(each, floor, x, until ?? steps);
  });
  const dagger = (step) => svg("text.wound", { x: x(step), y: TOP - 4 }, "†", svg("title", mark));
  const label = `${name}: ${bands.map((each) => each.told).join("; ")}`;
  return html(
    "figure",
    html("figcaption", name, until !== null && html("span", " (off stage)")),
    svg(
      "svg",
      { viewBox: `0 0 262 ${floor + 4}`, role: "img", "aria-label": label },
      bands.map((each) => each.drawn),
      marks.map(dagger),
    ),
  );
}

/** A counter's name may be too long to stand beside its band, and so goes above it. */
function band({ name, top, points, tint }, floor, x, end) {
  const held = points.map(([, count]) => count);
  const y = (count) => floor - (BAND * count) / top;
  const stairs = points.map(
    ([step, count], at) => `${at ? "H" : "M"}${x(step)}${at ? "V" : " "}${y(count)}`,
  );
  const outline = `${stairs.join("")}H${x(end)}`;
  return {
    told: `${name} from ${held[0]} to ${held.at(-1)}, lowest ${Math.min(...held)}`,
    drawn: svg(
      `g.${tint ?? "counter"}`,
      svg("rect", { x: LEFT, y: floor - BAND, width: RIGHT - LEFT, height: BAND }),
      svg("path.area", { d: `${outline}V${floor}H${x(points[0][0])}z` }),
      svg("path.line", { d: outline }),
      svg("text", tint ? { x: 0, y: floor - 10 } : { x: LEFT, y: floor - BAND - 5 }, name),
      svg("text.last", { x: RIGHT + 6, y: floor - 10 }, held.at(-1)),
    ),
  };
}
