// Two sliders that show what automatic thresholds would have made of the team's past decisions.
import { select } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { decimal, number, percent } from "../shell/language.js";
import { say } from "./phrases.js";
import { tile } from "./tile.js";

/** The API answers for every hundredth of a score. */
const STEPS = 100;
const STEPS_A_BAR = 5;

export function thresholdPanel(api, filters, days) {
  const filter = select(
    { onchange: () => trial.reload() },
    filters.map((name) => [name, filterName(name)]),
  );
  const chosen = { below: 10, above: 90 };
  const trial = loaded(async () =>
    simulator(await api.get("queue/statistics/thresholds", { filter: filter.value, days }), chosen),
  );
  return h(
    "section.card.stack",
    { "aria-label": say.thresholds },
    h("div.row.apart", h("h2", say.thresholds), h("label.inline", h("span.label", common.filter), filter)),
    trial,
  );
}

function simulator({ decisions, steps }, chosen) {
  const chart = histogram(steps);
  const outcome = h("dl.columns.tiles");
  const sliders = { below: slider("below", common.approveBelow), above: slider("above", common.rejectAbove) };

  function slider(name, label) {
    const input = h("input", {
      type: "range",
      min: 0,
      max: STEPS,
      oninput: () => move(name, input.valueAsNumber),
    });
    const shown = h("strong", { "aria-hidden": "true" });
    return {
      input,
      shown,
      element: h("label.field", h("span.row.apart", h("span.label", label), shown), input),
    };
  }

  // One threshold pushes the other along, since no comment can be both approved and rejected.
  function move(name, step) {
    chosen.below = name === "below" ? step : Math.min(chosen.below, step);
    chosen.above = name === "above" ? step : Math.max(chosen.above, step);
    render();
  }

  function render() {
    for (const [name, { input, shown }] of Object.entries(sliders)) {
      input.value = chosen[name];
      input.ariaValueText = shown.textContent = decimal(chosen[name] / STEPS);
      chart.style.setProperty(`--${name}`, chosen[name] / STEPS);
    }
    const { approved, approved_wrongly } = steps[chosen.below];
    const { rejected, rejected_wrongly } = steps[chosen.above];
    const remaining = decisions - approved - rejected;
    fill(
      outcome,
      tile(
        approved_wrongly ? "wrong" : "",
        say.wouldApprove,
        number(approved),
        say.wrongly(approved_wrongly),
      ),
      tile(
        "",
        say.wouldRemain,
        number(remaining),
        decisions > 0 && say.ofAll(percent(remaining / decisions)),
      ),
      tile(rejected_wrongly ? "wrong" : "", say.wouldReject, number(rejected), say.wrongly(rejected_wrongly)),
    );
  }

  render();
  return [
    h("p.small.muted", say.thresholdsLead(decisions)),
    chart,
    h("div.stack.tight", sliders.below.element, sliders.above.element),
    h("div", { "aria-live": "polite", "aria-atomic": "true" }, outcome),
  ];
}

/** Approvals stand on the axis and rejections hang from it. */
function histogram(steps) {
  const bars = [];
  for (let step = 0; step < STEPS; step += STEPS_A_BAR) {
    const [low, high] = [steps[step], steps[step + STEPS_A_BAR]];
    const approved = low.rejected_wrongly - high.rejected_wrongly;
    bars.push({ approved, rejected: low.rejected - high.rejected - approved });
  }
  const tallest = Math.max(1, ...bars.flatMap(Object.values));
  const half = (status, label) =>
    h(
      `div.bars.${status}`,
      h("span.label", label),
      bars.map((bar) =>
        h("div", { style: { "--value": bar[status] / tallest }, title: number(bar[status]) }),
      ),
    );
  return h(
    "div.histogram",
    { role: "img", "aria-label": say.histogram },
    half("approved", say.teamApproved),
    half("rejected", say.teamRejected),
    h(
      "div.row.apart.small.muted",
      [0, 0.5, 1].map((tick) => h("span", decimal(tick))),
    ),
  );
}
