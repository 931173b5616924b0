import { h } from "../parts/dom.js";

export const tile = (classes, label, figure, note = null) =>
  h(`div.tile.${classes}`, h("dt.label", label), h("dd.figure", figure), note && h("dd.small.muted", note));
