// In every view: the decisions that were applied, those that have not arrived, and those that were refused.
import { button } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { markFresh } from "../parts/fresh.js";
import { callout, cause, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { inWords } from "../parts/refusals.js";
import { commentLink } from "./links.js";
import { say } from "./phrases.js";

export function outboxNotices({ outbox, signal }) {
  const unsent = h("div", { role: "alert" });
  const refused = h("div", { role: "alert" });
  let shownRefusals;
  let shownTroubles = 0;

  function render() {
    const retry = button("small", common.retry, () => outbox.flush());
    const headline = outbox.waiting.every(({ takenBack }) => takenBack)
      ? say.undoUnsent
      : say.unsent(outbox.unsent);
    const { obstacle } = outbox;
    fill(
      unsent,
      obstacle && callout("warn", "warning", headline, cause(obstacle), ` ${say.unsentDetail} `, retry),
    );
    // Filling an alert again would read it out again after every later decision.
    const refusals = JSON.stringify(outbox.refused);
    if (refusals !== shownRefusals) fill(refused, outbox.refused.length > 0 && refusalList(outbox));
    shownRefusals = refusals;
    const troubles = outbox.refused.length + Number(Boolean(obstacle));
    if (troubles > shownTroubles) scrollTo({ top: 0 });
    // A notice that comes or goes moves all that is under it.
    if (troubles !== shownTroubles) markFresh(document.querySelector("main"));
    shownTroubles = troubles;
  }

  const confirm = ({ detail: { action, count } }) => toast(say.decided[action](count));
  outbox.addEventListener("applied", confirm, { signal });
  outbox.addEventListener("change", render, { signal });
  render();
  return [unsent, refused];
}

function refusalList(outbox) {
  const row = (refusal) =>
    h(
      "li.row.apart",
      h(
        "span",
        say.yourVerdict[refusal.verdict.action],
        " ",
        h("code", foreign(refusal.id)),
        ": ",
        whyRefused(refusal),
      ),
      h(
        "span.row",
        refusal.revision !== undefined &&
          button("small", say.sendAgain, () => outbox.decide([refusal], refusal.verdict)),
        !["missing", "erased", "withdrawn"].includes(refusal.cause) &&
          h("a.button.small", { href: commentLink(refusal) }, say.lookAgain),
        button("small.quiet", say.dismiss, () => outbox.dismiss([refusal])),
      ),
    );
  return callout(
    "bad",
    "warning",
    say.notApplied(outbox.refused.length),
    h("ul.stack.tight.refusals", outbox.refused.map(row)),
  );
}

function whyRefused({ cause, problem, other, status }) {
  if (cause === "refused") return inWords(problem);
  if (cause === "signedOut") return say.signedOut;
  if (cause === "claimed") return say.heldBy(foreign(other));
  if (cause === "recused") return say.recused;
  if (cause === "stale") return other ? say.decidedBy[status](foreign(other)) : say.changed;
  return say.gone;
}
