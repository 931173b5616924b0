// Showing what a filter said.
import { score } from "../shell/language.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { common, named } from "./phrases.js";

export const THRESHOLD = 0.5;

export const badge = (tone, iconName, ...label) => h(`span.badge.${tone}`, iconName && icon(iconName), label);

export const verdict = (offensive) =>
  offensive ? badge("bad", "flag", common.offensive) : badge("good", "check", common.acceptable);

const STATUS_LOOKS = { approved: ["good", "check"], rejected: ["bad", "cross"] };

export const statusBadge = (status) =>
  badge(...(STATUS_LOOKS[status] ?? ["", null]), common.statuses[status]);

export const meter = (value, classes = "") =>
  h(`span.meter.${classes}`, { "aria-hidden": "true", style: { "--value": value } });

export const scoreMeter = (value) => meter(value, value >= THRESHOLD ? "score.over" : "score");

export function categoryList(categories) {
  const rows = Object.entries(categories).map(([name, value]) => {
    const over = value >= THRESHOLD ? "over" : "";
    return h(
      `li.${over}`,
      h("span", named(common.categories, name)),
      meter(value, over),
      h("span", score(value)),
    );
  });
  return rows.length > 0 && h("ul.categories", { "aria-label": common.categoriesHeading }, rows);
}
