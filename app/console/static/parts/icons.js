const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  check: "M3 8.5l3.2 3.2L13 4.8",
  cross: "M4 4l8 8M12 4l-8 8",
  flag: "M3.5 14V2.5h9l-2 3.25 2 3.25h-9",
  floor: "M2.5 13.5h11M8 2.5v7.5M4.8 7L8 10.2 11.2 7",
  hatch: "M5 3L2 13M9.5 3l-3 10M14 3l-3 10",
  lock: "M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 015 0v2.5",
  next: "M6 3.5L10.5 8 6 12.5",
  previous: "M10 3.5L5.5 8l4.5 4.5",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",
  warning: "M8 2.2l6.3 11.3H1.7zM8 6.6v2.8M8 11.5v.01",
};

/** Decoration: the words beside an icon carry its meaning. */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
