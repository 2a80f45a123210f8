import { redraw } from "../dom.js";

/**
 * Each part is an element, a function that draws it, and the names of what it shows. Returns a
 * function that takes a view, and draws again only those parts for which that has changed.
 */
export function panels(actions, parts) {
  const drawn = new Map();
  return (view) => {
    for (const [element, draw, needs] of parts) {
      const needed = JSON.stringify(needs.map((name) => view[name]));
      if (needed !== drawn.get(element)) redraw(element, draw(view, actions));
      drawn.set(element, needed);
    }
  };
}
