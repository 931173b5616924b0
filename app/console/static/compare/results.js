// The filters' answers to one text.
import { button, table } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { boundedText, tokensOfAllPassages } from "../parts/marks.js";
import { callout, failure } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { THRESHOLD, badge, categoryList, scoreMeter, verdict } from "../parts/scores.js";
import { decimal, list, score, signed } from "../shell/language.js";
import { forcePlots } from "./force-plot.js";
import { say } from "./phrases.js";

export const COMPARED = ["neutral", "left", "right"];
export const SECOND_OPINION = "svm";

export function summary(opinions) {
  const results = opinions.filter(({ filter }) => COMPARED.includes(filter));
  if (opinions.every(({ german }) => german)) return agreement(results);
  // In another language a flag still means something, but a low score does not.
  const flagged = results.some(({ offensive }) => offensive);
  return [flagged && agreement(results), callout("warn", "warning", say.notGerman, say.notGermanDetail)];
}

function agreement(results) {
  const [flagging, passing] = [true, false].map((offensive) =>
    list(results.filter((result) => result.offensive === offensive).map(({ filter }) => filterName(filter))),
  );
  if (flagging && passing) return callout("grey", null, say.grey, say.greyDetail(flagging, passing));
  if (results.length < COMPARED.length) return callout("warn", "warning", say.incomplete);
  if (results.some(({ obvious }) => obvious)) return callout("bad", "floor", say.floor, say.floorDetail);
  return flagging
    ? callout("bad", "flag", say.agreed, say.allFlag)
    : callout("good", "check", say.agreed, say.noneFlag);
}

/** `result` is a classification or `{filter, error}`. The card's `explain` marks the words. */
export function filterCard(result, text, retry) {
  const { filter, offensive, error } = result;
  const card = (...content) =>
    h(
      `section.card.opinion.${COMPARED.includes(filter) ? "" : "second"}`,
      { "aria-label": filterName(filter) },
      h(
        "h2",
        filterName(filter),
        filter === SECOND_OPINION && h("span.muted.small", ` · ${say.secondOpinion}`),
      ),
      content,
    );
  if (error) return card(failure(error, retry));
  const reading = h("div.stack.tight.passages", boundedText(text));
  const element = card(
    h(
      "div.row.apart",
      h("p.figure", h("span.unseen", `${common.score} `), score(result.score)),
      offensive || result.german ? verdict(offensive) : badge("warn", "warning", say.noVerdict),
    ),
    scoreMeter(result.score),
    reading,
    categoryList(result.categories) || ((offensive || result.german) && voteList(result.votes)),
  );
  return Object.assign(element, { explain: (explanation) => mark(reading, text, explanation) });
}

/** A long text scrolls to its first raising word, and on request to the next that is out of sight. */
function mark(reading, text, explanation) {
  const box = boundedText(text, tokensOfAllPassages(explanation));
  const marks = [...box.querySelectorAll("mark.raises")];
  const isBelow = ({ offsetTop, offsetHeight }) =>
    offsetTop + offsetHeight > box.scrollTop + box.clientHeight;
  const turnTo = ({ offsetTop }) => (box.scrollTop = offsetTop - box.clientHeight / 3);
  fill(reading, box);
  if (!marks.some(isBelow)) return;
  if (isBelow(marks[0])) turnTo(marks[0]);
  if (marks.some(isBelow))
    reading.append(button("small", say.nextMark, () => turnTo(marks.find(isBelow) ?? marks[0])));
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
