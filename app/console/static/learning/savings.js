// The work that each filter saves at a miss rate, and the buttons that set its threshold.
import { button, select, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { cause, loaded, toast } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { exactly, percent, preciseShare } from "../shell/language.js";
import { say } from "./phrases.js";

const MISS_RATES = [0.01, 0.02, 0.05, 0.1, 0.2];
const USUAL_MISS_RATE = 0.05;

export function savingsPanel({ api, session }, onChange = () => {}) {
  const options = MISS_RATES.map((rate) => [rate, percent(rate)]);
  const rate = select({ onchange: () => [figures.reload(), onChange()] }, options, USUAL_MISS_RATE);
  const figures = loaded(async () => {
    const [{ filters, promises }, keys] = await Promise.all([
      api.get("queue/statistics/savings", { miss_rate: rate.value }),
      session.me.role === "admin" ? clientKeys(api) : [],
    ]);
    const headings = [common.filter, say.saved, say.missed, common.approveBelow];
    const row = (savings) => [
      filterName(savings.filter),
      savedCell(savings),
      savings.recommended ? estimate(savings.recommended.missed) : "–",
      savings.recommended ? thresholdCell(savings, keys) : "–",
    ];
    const promised = ({ id, name }) =>
      promises
        .filter(({ key }) => key === id)
        .map(({ miss_rate }) => h("p.small", foreign(name), ` ${say.follows(percent(miss_rate))}.`));
    return [table("records", say.savings, headings, filters.map(row)), keys.map(promised)];
  });

  function thresholdCell({ filter, miss_rate, recommended: { approve_below } }, keys) {
    const set = (key) =>
      api
        .post("queue/thresholds", { key: key.id, filter, miss_rate })
        .then(() => common.saved, cause)
        .then(toast)
        .then(figures.reload);
    const control = (key) =>
      key.filter === filter && key.approve_below === approve_below
        ? badge("good", "check", `${say.isSetFor} `, foreign(key.name))
        : button("small", h("span", `${say.setFor} `, foreign(key.name)), () => set(key));
    return h("div.row", h("strong", exactly(approve_below)), keys.map(control));
  }

  const element = h(
    "section.card.stack",
    { "aria-label": say.savings },
    h("div.row.apart", h("h2", say.savings), h("label.inline", h("span.label", say.missRate), rate)),
    figures,
    h("p.small.muted", say.savingsNote),
  );
  return Object.assign(element, { reload: figures.reload, missRate: () => rate.value });
}

export const savedCell = ({ recommended, rejections, rejections_needed }) =>
  recommended
    ? estimate(recommended.saved)
    : [say.tooLittle, h("p.small.muted", say.rejectionsOf(rejections, rejections_needed))];

const estimate = ({ value, low, high }) => [
  h("strong", preciseShare(value)),
  h("p.small.muted", say.between(preciseShare(low), preciseShare(high))),
];

const clientKeys = async (api) =>
  (await api.get("keys")).keys.filter(
    ({ role, sites, revoked_at }) => role === "client" && !revoked_at && sites.includes(api.site),
  );
