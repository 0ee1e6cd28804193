// Builds elements. Strings only ever become text nodes, so nothing from a job is read as markup.

export const byId = (id) => document.getElementById(id);

/** An element from a tag with classes, as in "span.muted", and children; false and null are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child !== false && child != null));
  return element;
}

/** Swaps the children only if they differ, so that text that stands still can be selected and copied. */
export function refresh(element, ...children) {
  const next = fill(element.cloneNode(false), ...children);
  if (!next.isEqualNode(element)) {
    element.replaceChildren(...next.childNodes);
  }
}

export function titled(element, title) {
  element.title = title;
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return fill(element, ...children);
}

/** A bar of shares from 0 to 1, each named by its class. */
export function bar(shares) {
  const parts = Object.entries(shares).map(([name, share]) => {
    const part = el(`i.${name}`);
    part.style.width = `${Math.round(share * 100)}%`;
    return part;
  });
  return el('span.bar', parts);
}

export const timeBar = ({ busy, backpressured }) => bar({ busy, backpressured });
