// For the Statistics view: what was overturned, what is on legal hold, and the yearly report.
import { field, panel, select, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { filterName } from "../parts/phrases.js";
import { commentLink } from "../queue/links.js";
import { moment, number, percent } from "../shell/language.js";
import { say as signals } from "../signals/phrases.js";
import { downloadButton } from "./download.js";
import { say } from "./phrases.js";

const YEARS_OFFERED = 5;

export async function oversightPanels(api, days) {
  const [overturned, held] = await Promise.all([
    api.get("queue/statistics/overturned", { days }),
    api.get("queue/legal-holds"),
  ]);
  return [overturnedPanel(overturned), heldPanel(held.comments), reportPanel(api)];
}

function nameIn(group, name) {
  if (group === "filters") return filterName(name);
  return group === "signals" ? signals.holds[name] : name;
}

function overturnedPanel(groups) {
  const rows = Object.entries(groups).flatMap(([group, members]) =>
    members.map(({ name, decisions, appealed, overturned }) => [
      [h("span.muted", say.groups[group]), " ", foreign(nameIn(group, name))],
      number(decisions),
      number(appealed),
      `${number(overturned)} (${percent(overturned / decisions)})`,
    ]),
  );
  return (
    rows.length > 0 &&
    panel(
      say.overturned,
      table("numbers", say.overturned, Object.values(say.columns), rows),
      h("p.small.muted", say.overturnedNote),
    )
  );
}

function heldPanel(comments) {
  const item = ({ id, site, author, created_at }) =>
    h(
      "li.row",
      h("a", { href: commentLink({ id, site }) }, foreign(id)),
      author && foreign(author),
      h("span.muted", moment(created_at)),
    );
  return comments.length > 0 && panel(say.heldComments, h("ul.stack.tight", comments.map(item)));
}

function reportPanel(api) {
  const thisYear = new Date().getUTCFullYear();
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => [
    thisYear - back,
    String(thisYear - back),
  ]);
  const year = select({}, years, thisYear - 1);
  const download = (label, suffix) =>
    downloadButton(api, "", label, () => ({
      path: `queue/report.${suffix}`,
      name: `${say.report} ${year.value}.${suffix}`,
      query: { year: year.value },
    }));
  return panel(
    say.report,
    h("p.muted", say.reportDetail),
    h("div.row.report", field(say.year, year), download(say.page, "html"), download(say.csv, "csv")),
  );
}
