// Keeps every card in view: as large as will fit, and with less detail only once that is too small.

// Each way to draw the cards, with the smallest type, in rem, at which it is worth having.
const DETAILS = [
  ["chips", 0.9],
  ["numbers", 0.76],
  ["brief", 0.76],
  ["brief bare", 0.76],
  ["brief bare terse", 0.76],
];
const MOST_WITH_CHIPS = 12;
const LARGEST = 1.9;
const CLOSE_ENOUGH = 1.08; // each try lays every card out again
const CARD_EMS = 14; // across

let fitted = {};

export function fit(party) {
  const room = `${party.clientWidth} ${party.clientHeight} ${innerWidth}`;
  if (!party.firstChild) return;
  if (fitted.room === room && fitted.first === party.firstChild) return;
  fitted = { room, first: party.firstChild };

  const count = party.children.length;
  const columns = count > 9 ? 4 : count > 4 ? 3 : Math.min(count, 2);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  let tooLarge = Math.min(LARGEST, party.clientWidth / columns / CARD_EMS / rem);
  party.style.setProperty("--columns", columns);

  function draw(detail, size) {
    party.dataset.detail = detail;
    party.style.setProperty("--size", `${size}rem`);
  }
  function fits(detail, size) {
    draw(detail, size);
    return party.scrollHeight <= party.clientHeight;
  }
  const found = DETAILS.slice(count > MOST_WITH_CHIPS ? 1 : 0).find((each) => fits(...each));
  if (!found) return void (party.dataset.detail = "brief bare terse clipped");
  let [detail, size] = found;
  while (tooLarge > size * CLOSE_ENOUGH) {
    const between = Math.sqrt(size * tooLarge);
    if (fits(detail, between)) size = between;
    else tooLarge = between;
  }
  draw(detail, size);
}
