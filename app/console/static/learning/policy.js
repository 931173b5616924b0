// The part of a policy that says how much of the automatic work people check.
import { amountInput } from "../parts/amounts.js";
import { field } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { say } from "./phrases.js";

export function spotCheckEditor(policy) {
  const share = amountInput(policy.spot_check_share, { name: "spot_check_share", most: 1, required: true });
  return {
    element: h("div.row.fields", field(say.spotCheckShare, share)),
    values: () => ({ spot_check_share: share.amount() }),
  };
}
