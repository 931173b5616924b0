// What other rules would have done to the last weeks' comments.
import { unscoredText } from "../parts/blur.js";
import { ask } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { statusBadge } from "../parts/scores.js";
import { signalledText } from "./card.js";
import { say } from "./phrases.js";

const DAYS = 28;

/** Gives whether the admin, having seen it, wants to save the rules. */
export async function confirmRules(api, rules) {
  const { comments, complete, differences } = await api.post("queue/rules/preview", { rules, days: DAYS });

  const difference = ({ before, after, comments, approved, rejected, examples }) =>
    h(
      "section.stack.tight",
      h("h3", say.instead(comments, say.effects[after], say.effects[before])),
      h("p", say.teamDecided(approved, rejected)),
      h("ul.excerpts", examples.map(example)),
    );

  function example({ text, status, signals }) {
    const names = new Set(signals.map(({ name }) => say.holds[name]));
    const draw = () => h("div.bounded", { tabindex: 0 }, signalledText(text, signals));
    return h(
      "li",
      unscoredText(api, text, undefined, draw),
      h("div.row.small", statusBadge(status), h("span.muted", [...names].join(", "))),
    );
  }

  return ask(
    say.previewTitle,
    [{ value: true, classes: "primary", label: common.save }],
    h("p.muted", say.tried(comments, DAYS), !complete && ` ${say.onlyNewest}`),
    differences.length > 0 ? differences.map(difference) : h("p", say.noDifference),
  );
}
