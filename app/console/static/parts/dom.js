// Building elements. Strings only ever become text nodes or attribute values, never markup.

/** `h("p.muted", {title: "…"}, "text", child)`. The attributes may be left out; false, null and undefined are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const entry of Object.entries(value)) element.style.setProperty(...entry);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** Text from outside. Neither its writing direction nor its length can push its neighbours around. */
export function foreign(text, longest = 100) {
  const characters = [...text];
  if (characters.length <= longest) return h("bdi", text);
  return h("bdi", { title: text }, `${characters.slice(0, longest).join("")}…`);
}

/** A reason, which is read in full. */
export const foreignNote = (text) => foreign(text, Infinity);

/** A link for an http(s) address, and plain text for anything else. */
export function address(text) {
  const url = URL.canParse(text) && new URL(text);
  return url && ["http:", "https:"].includes(url.protocol)
    ? h("a", { href: url.href, target: "_blank", rel: "noopener noreferrer" }, foreign(url.href))
    : foreign(text);
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;
