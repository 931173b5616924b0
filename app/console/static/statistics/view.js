// The Statistics view: the backlog, and how the team and the filters decide.
import { savingsPanel } from "../learning/savings.js";
import { heading, panel, select, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { meter } from "../parts/scores.js";
import { oversightPanels } from "../rights/oversight.js";
import { duration, number, percent } from "../shell/language.js";
import { signalPanel } from "../signals/statistics.js";
import { say } from "./phrases.js";
import { thresholdPanel } from "./thresholds.js";
import { tile } from "./tile.js";

const PERIODS = [1, 7, 30, 365];
const USUAL_PERIOD = 30;

export function statisticsView({ api, outbox, session }) {
  const options = PERIODS.map((days) => [days, say.days(days)]);
  const period = select(
    { onchange: () => [figures, oversight].forEach((part) => part.reload()) },
    options,
    USUAL_PERIOD,
  );
  const figures = loaded(async () => {
    await outbox.flush();
    const days = period.value;
    const statistics = await api.get("queue/statistics", { days });
    const signals = await signalPanel(api, days);
    const { filters, moderators } = statistics;
    // A team that moderates elsewhere sends feedback, which counts for the filters and for no moderator.
    if (moderators.length === 0 && filters.every(({ decisions }) => decisions === 0))
      return [tiles(statistics), h("p.card.muted", say.noDecisions), signals];
    return [
      tiles(statistics),
      savingsPanel({ api, session }),
      h("div.columns", agreementPanel(filters), moderators.length > 0 && moderatorPanel(moderators)),
      signals,
      thresholdPanel(
        api,
        filters.map(({ filter }) => filter),
        days,
      ),
    ];
  });
  const oversight = loaded(() => outbox.flush().then(() => oversightPanels(api, period.value)));
  return [
    heading(say.title, null, h("label.inline", h("span.label", say.period), period)),
    figures,
    oversight,
  ];
}

function tiles({ backlog, claimed, oldest_wait_seconds, threats, moderators, automatic }) {
  const decided = moderators.reduce((sum, { approved, rejected }) => sum + approved + rejected, 0);
  return h(
    "dl.columns.tiles",
    tile("card", say.backlog, number(backlog), say.claimed(claimed)),
    tile("card", say.wait, oldest_wait_seconds === null ? "–" : duration(oldest_wait_seconds)),
    tile("card", say.threats, number(threats)),
    tile("card", say.decided, number(decided), say.automatic(automatic.approved + automatic.rejected)),
  );
}

function agreementPanel(filters) {
  const row = ({ filter, agreement, flagged_but_approved, passed_but_rejected }) => [
    filterName(filter),
    agreement === null ? "–" : h("div.share", meter(agreement, "wide-only"), h("strong", percent(agreement))),
    number(flagged_but_approved),
    number(passed_but_rejected),
  ];
  const headings = [common.filter, say.agrees, say.stricter, say.milder];
  return panel(
    say.agreement,
    table("numbers", say.agreement, headings, filters.map(row)),
    h("p.small.muted", say.agreementNote),
  );
}

function moderatorPanel(moderators) {
  const rows = moderators.map(({ name, approved, rejected }) => [
    foreign(name),
    number(approved),
    number(rejected),
  ]);
  const headings = [say.name, common.statuses.approved, common.statuses.rejected];
  return panel(say.moderators, table("numbers", say.moderators, headings, rows));
}
