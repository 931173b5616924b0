// The Filters view: what helps to choose among them, and each one's full card.
import { heading } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { filterName } from "../parts/phrases.js";
import { language, measured, share } from "../shell/language.js";
import { fromMarkdown } from "./markdown.js";
import { say } from "./phrases.js";

const missed = (flagged) => share(1 - flagged);

/** Of a card's many figures, those that are shown, and how. */
const FIGURES = {
  hate_texts_flagged: missed,
  threat_texts_flagged: missed,
  worst_group_false_flags: share,
  left_comments_passed: share,
  right_comments_passed: share,
  germeval2018_macro_f1: measured,
  germeval2021_macro_f1: measured,
  held_out_auc: measured,
};

export function filtersView({ api, query }) {
  if (query.has("card")) return fullCard(api, query.get("card"));
  return [
    heading(say.title, say.lead),
    loaded(async () => h("div.columns.filter-cards", (await api.get("filters")).filters.map(card))),
  ];
}

function card({ name, version, stance, data, figures, missed_targets, has_readme }) {
  const shown = Object.keys(FIGURES).filter((key) => key in figures);
  const figure = (key) => [h("dt", say.measures[key]), h("dd", FIGURES[key](figures[key]))];
  const source = ({ name, licence, credit }) =>
    h("li", h("strong", name), h("p.muted", `${credit} · ${licence}`));
  const folded = (summary, items) =>
    items.length > 0 && h("details", h("summary", summary), h("ul.stack.tight.small", { lang: "en" }, items));
  return h(
    "section.card.stack",
    { "aria-label": filterName(name) },
    h("div.row.apart", h("h2", filterName(name)), h("p.small.muted", `${say.version} `, h("code", version))),
    h("p.stance", stance[language]),
    shown.length > 0 && h("div.stack.tight", h("h3", say.figures), h("dl.facts.figures", shown.map(figure))),
    folded(
      say.missedTargets(missed_targets.length),
      missed_targets.map((target) => h("li", target)),
    ),
    folded(say.data, data.map(source)),
    has_readme && h("a.small", { href: `#/filters?${new URLSearchParams({ card: name })}` }, say.fullCard),
  );
}

const fullCard = (api, name) => [
  heading(filterName(name), null, h("a.small", { href: "#/filters" }, say.allFilters)),
  loaded(async () => {
    const { markdown } = await api.get(`filters/${encodeURIComponent(name)}/readme`);
    return h("article.card.stack.readme", { lang: "en" }, fromMarkdown(markdown));
  }),
];
