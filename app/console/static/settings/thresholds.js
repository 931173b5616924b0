// Showing what a key's thresholds would do, before they do it.
import { ask } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { callout } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { THRESHOLD } from "../parts/scores.js";
import { say } from "./phrases.js";

const DAYS_TRIED = 30;
const DECIDING = ["filter", "approve_below", "reject_above"];

/** Whether the admin stands by the change from `before` to `key`. One that decides no comment needs no asking. */
export async function confirmThresholds(api, site, before, key) {
  const { approve_below: below, reject_above: above } = key;
  const same = DECIDING.every((name) => key[name] === (before[name] ?? null));
  // The server refuses thresholds that cross.
  if (same || (below === null && above === null) || below > (above ?? 1)) return true;
  const { decisions, steps } = await pastDecisions(api, site, key.filter ?? "neutral");
  const approving = steps.find(({ threshold }) => threshold >= below);
  const rejecting = steps.findLast(({ threshold }) => threshold <= above);
  const effect = (tone, iconName, headline, tried) =>
    callout(tone, iconName, headline, decisions > 0 ? tried() : say.untried);
  return ask(
    say.thresholdsTitle,
    [{ value: true, classes: "primary", label: common.save }],
    below !== null &&
      effect(below > THRESHOLD ? "bad" : "", "check", say.publishes(below), () =>
        say.wouldPublish(decisions, approving.approved, approving.approved_wrongly),
      ),
    below > THRESHOLD && h("p", h("strong", say.publishesOffensive)),
    above !== null &&
      effect(above < THRESHOLD ? "bad" : "", "cross", say.rejects(above), () =>
        say.wouldReject(decisions, rejecting.rejected, rejecting.rejected_wrongly),
      ),
    above !== null && above < THRESHOLD && h("p", h("strong", say.rejectsHarmless)),
  );
}

async function pastDecisions(api, site, filter) {
  const { ranking_filters } = await api.get("queue/settings", { site });
  // Past comments have scores under these filters only.
  if (!ranking_filters.includes(filter)) return { decisions: 0, steps: [] };
  return api.get("queue/statistics/thresholds", { site, filter, days: DAYS_TRIED });
}
