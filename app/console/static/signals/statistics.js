// How often each signal was raised, and how often people then rejected.
import { panel, table } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { meter } from "../parts/scores.js";
import { number, percent } from "../shell/language.js";
import { say } from "./phrases.js";

/** False if none was raised. */
export async function signalPanel(api, days) {
  const { signals } = await api.get("queue/statistics/signals", { days });
  const row = ({ name, raised, automatic, approved, rejected }) => {
    const share = rejected / (approved + rejected);
    return [
      say.holds[name],
      number(raised),
      number(automatic),
      number(approved + rejected),
      Number.isNaN(share) ? "–" : h("div.share", meter(share, "wide-only"), h("strong", percent(share))),
    ];
  };
  const headings = [say.signal, say.raised, say.automatic, say.decided, say.thenRejected];
  const any = signals.some(({ raised }) => raised > 0);
  return any && panel(say.outcomes, table("numbers", say.outcomes, headings, signals.map(row)));
}
