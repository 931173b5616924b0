// Above every view: the decisions that have not arrived, and those that were refused.
import { button } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { callout, cause } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { commentLink } from "./links.js";
import { say } from "./phrases.js";

export function outboxNotices({ outbox, signal }) {
  const unsent = h("div", { role: "alert" });
  const refused = h("div", { role: "alert" });
  let shownRefusals;
  let shownTroubles = 0;

  function render() {
    const retry = button("small", common.retry, () => outbox.flush());
    const count = outbox.waiting.flatMap(({ comments }) => comments).length;
    const { obstacle } = outbox;
    fill(
      unsent,
      obstacle &&
        callout("warn", "warning", say.unsent(count), cause(obstacle), ` ${say.unsentDetail} `, retry),
    );
    // Filling an alert again would read it out again after every later decision.
    const refusals = JSON.stringify(outbox.refused);
    if (refusals !== shownRefusals) fill(refused, outbox.refused.length > 0 && refusalList(outbox));
    shownRefusals = refusals;
    const troubles = outbox.refused.length + Number(Boolean(obstacle));
    if (troubles > shownTroubles) scrollTo({ top: 0 });
    shownTroubles = troubles;
  }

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
        !["missing", "erased"].includes(refusal.cause) &&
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

function whyRefused({ cause, detail, by, status }) {
  if (cause === "refused") return h("span", { lang: "en" }, detail);
  if (cause === "signedOut") return say.signedOut;
  if (cause === "claimed") return say.heldBy(foreign(by));
  if (cause === "stale") return status === "pending" ? say.changed : say.decidedBy[status](foreign(by));
  return say.gone;
}
