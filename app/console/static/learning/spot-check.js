import { h } from "../parts/dom.js";
import { callout } from "../parts/messages.js";
import { say } from "./phrases.js";

export const spotCheckNotice = ({ holds, status }) =>
  holds.includes("spot_check") && callout("", null, say.spotCheck, say.spotChecked[status]);

export const waitingChecks = ({ spot_checks }) =>
  spot_checks > 0 && [" · ", h("a", { href: "#/queue?signal=spot_check" }, say.spotChecks(spot_checks))];
