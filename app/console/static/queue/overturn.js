// Asking before a standing decision is replaced.
import { ask } from "../parts/controls.js";
import { foreignNote, h } from "../parts/dom.js";
import { decider } from "../parts/phrases.js";
import { number } from "../shell/language.js";
import { say } from "./phrases.js";
import { isWaiting } from "./waiting.js";

/** Calls `decide` with all of `comments`, with the waiting ones alone, or not at all. */
export async function askIfDecided(comments, decide) {
  const waiting = comments.filter(isWaiting);
  const decided = comments.filter((comment) => !isWaiting(comment));
  if (decided.length === 0) return decide(comments);
  const answers = [
    waiting.length > 0 && { value: waiting, classes: "primary", label: say.onlyWaiting(waiting.length) },
    {
      value: comments,
      classes: "reject",
      label: waiting.length > 0 ? say.all(comments.length, decided.length) : say.overturn(decided.length),
    },
  ];
  const chosen = await ask(
    say.alreadyDecided(decided.length, comments.length),
    answers.filter(Boolean),
    h("ul.stack.tight", standing(decided)),
    h("p.muted", say.overturnDetail),
  );
  if (chosen) decide(chosen);
}

function standing(decided) {
  const alike = Map.groupBy(decided, ({ status, decision }) => `${status} ${decision.by}`);
  return [...alike.values()].map(([{ status, decision }, ...others]) =>
    h(
      "li",
      decided.length > 1 && `${number(others.length + 1)} × `,
      say.decidedBy[status](decider(decision)),
      others.length === 0 && decision.reason && [" ", foreignNote(decision.reason)],
    ),
  );
}
