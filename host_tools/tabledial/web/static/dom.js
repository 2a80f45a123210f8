// Elements are only ever made here, and strings only ever become text: a name cannot be markup.

function fill(element, classes, attributes, children) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

function maker(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".").filter(Boolean);
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    return fill(create(tag), classes, attributes, rest);
  };
}

/** html("p.note", { title: "optional" }, "text", child, [more]). Empty children are left out. */
export const html = maker((tag) => document.createElement(tag));
export const svg = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/** Replace the children, and give the keyboard's focus back to the one with the same data-key. */
export function redraw(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  refocus(parent, key);
}

export function refocus(parent, key) {
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Make the children like `wanted`, but keep each element that has the same tag and data-key, since
 * it may hold the focus, a caret or a finger. Returns the kept one for each that was wanted.
 */
export function morph(parent, wanted, kept = new Map()) {
  const old = [...parent.childNodes];
  const placed = wanted.map((node) => {
    const isLike = (each) => each?.nodeName === node.nodeName && each.dataset?.key === node.dataset?.key;
    const at = old.findIndex(isLike);
    if (at < 0) return node;
    const [same] = old.splice(at, 1, null);
    kept.set(node, same);
    if (!node.attributes) same.data = node.data;
    else if (!("own" in node.dataset)) {
      copyAttributes(node, same);
      morph(same, [...node.childNodes], kept);
    }
    return same;
  });
  for (const each of old) each?.remove();
  placed.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
  return kept;
}

function copyAttributes(from, to) {
  for (const { name } of [...to.attributes]) {
    if (name !== "open" && !from.hasAttribute(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (name === "style") to.style.cssText = value; // which the pages' policy allows no other way
    else if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}
