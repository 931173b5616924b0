// The filters' answers to one text.
import { table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { boundedText } from "../parts/marks.js";
import { callout } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { THRESHOLD, categoryList, scoreMeter, verdict } from "../parts/scores.js";
import { decimal, list, score, signed } from "../shell/language.js";
import { forcePlots } from "./force-plot.js";
import { say } from "./phrases.js";

export const SECOND_OPINION = "svm";

export function summary(comparison) {
  const foreignLanguage = comparison.results.some(({ german }) => german === false);
  return [
    agreement(comparison),
    foreignLanguage && callout("warn", "warning", say.notGerman, say.notGermanDetail),
  ];
}

function agreement({ results, grey_zone }) {
  const names = (flagging) =>
    list(results.filter((r) => r.offensive === flagging).map((r) => filterName(r.filter)));
  if (grey_zone) return callout("grey", null, say.grey, say.greyDetail(names(true), names(false)));
  if (results.some(({ obvious }) => obvious)) return callout("bad", "floor", say.floor, say.floorDetail);
  return results[0].offensive
    ? callout("bad", "flag", say.agreed, say.allFlag)
    : callout("good", "check", say.agreed, say.noneFlag);
}

export function filterCard(result, text, tokens) {
  const second = result.filter === SECOND_OPINION;
  return h(
    `section.card.opinion.${second ? "second" : ""}`,
    { "aria-label": filterName(result.filter) },
    h("h2", filterName(result.filter), second && h("span.muted.small", ` · ${say.secondOpinion}`)),
    h(
      "div.row.apart",
      h("p.figure", h("span.unseen", `${common.score} `), score(result.score)),
      verdict(result.offensive),
    ),
    scoreMeter(result.score),
    boundedText(text, tokens),
    categoryList(result.categories) || voteList(result.votes),
  );
}

function voteList(votes) {
  const rows = Object.entries(votes).map(([model, vote]) =>
    h("li.row.apart", model.replace("model_", `${say.model} `), verdict(vote)),
  );
  return rows.length > 0 && h("ul.stack.tight.small.muted", { "aria-label": say.votes }, rows);
}

export function attributions(explanations) {
  const legend = h(
    "ul.row.legend",
    h("li", h("mark.raises", say.raises)),
    h("li", h("mark.lowers", say.lowers)),
    h("li.base-key", say.base),
    h("li.threshold-key", say.threshold(decimal(THRESHOLD))),
  );
  return h(
    "section.card.stack",
    { "aria-label": say.forces },
    h("div.row.apart", h("h2", say.forces), legend),
    forcePlots(explanations),
    h("details", h("summary", say.table), attributionTable(explanations)),
  );
}

function attributionTable(explanations) {
  const words = new Map();
  explanations.forEach(({ tokens }, column) => {
    for (const { text, start, value } of tokens.filter(({ value }) => value !== 0)) {
      if (!words.has(start)) words.set(start, { text, values: explanations.map(() => 0) });
      words.get(start).values[column] += value;
    }
  });
  const rows = [...words]
    .sort(([a], [b]) => a - b)
    .map(([, word]) => [foreign(word.text), ...word.values.map(signed)]);
  return table(
    "numbers",
    say.table,
    [say.word, ...explanations.map(({ filter }) => filterName(filter))],
    rows,
  );
}
