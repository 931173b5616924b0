// The part of a policy that says how the queue is worked.
import { amountInput } from "../parts/amounts.js";
import { checkbox, choices, field } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { filterName } from "../parts/phrases.js";
import { say } from "./policy-phrases.js";

export async function queueEditor(policy, { api }) {
  const { filters } = await api.get("filters");
  // The policy's own come first, since their order is that of the queue's menu.
  const names = new Set([...policy.ranking_filters, ...filters.map(({ name }) => name)]);
  const ranking = choices(
    say.fields.ranking_filters,
    [...names].map((name) => [name, filterName(name)]),
    policy.ranking_filters,
    "ranking_filters",
  );
  const claim = amountInput(policy.claim_seconds, { name: "claim_seconds", required: true });
  const retention = amountInput(policy.retention_days, { name: "retention_days", placeholder: say.forEver });
  const counts = checkbox(say.fields.moderators_see_counts, { checked: policy.moderators_see_counts });
  return {
    element: [
      ranking,
      h(
        "div.row.fields",
        field(say.fields.claim_seconds, claim),
        field(say.fields.retention_days, retention),
      ),
      counts,
    ],
    values: () => ({
      ranking_filters: ranking.chosen(),
      claim_seconds: claim.amount(),
      retention_days: retention.amount(),
      moderators_see_counts: counts.control.checked,
    }),
  };
}
