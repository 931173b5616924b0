// The Filters view: each filter's card.
import { heading } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { filterName, named } from "../parts/phrases.js";
import { language, measured } from "../shell/language.js";
import { say } from "./phrases.js";

export const filtersView = ({ api }) => [
  heading(say.title, say.lead),
  loaded(async () => h("div.columns.filter-cards", (await api.get("filters")).filters.map(card))),
];

function card({ name, version, stance, data, figures }) {
  const figure = ([key, value]) => [h("dt", figureName(key)), h("dd", measured(value))];
  const source = ({ name, licence, credit }) =>
    h("li", h("strong", name), h("p.muted", `${credit} · ${licence}`));
  return h(
    "section.card.stack",
    { "aria-label": filterName(name) },
    h("div.row.apart", h("h2", filterName(name)), h("p.small.muted", `${say.version} `, h("code", version))),
    h("p.stance", stance[language]),
    Object.keys(figures).length > 0 &&
      h("div.stack.tight", h("h3", say.figures), h("dl.facts.figures", Object.entries(figures).map(figure))),
    data.length > 0 &&
      h("details", h("summary", say.data), h("ul.stack.tight.small", { lang: "en" }, data.map(source))),
  );
}

function figureName(key) {
  const measure = Object.keys(say.measures).find((suffix) => key.endsWith(`_${suffix}`));
  const label = measure
    ? `${say.measures[measure]}, ${named(say.subjects, key.slice(0, -measure.length - 1))}`
    : key;
  return label.replaceAll("_", " ");
}
