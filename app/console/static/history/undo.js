// Taking back decisions from the log: one, a chosen run, a bulk or all that match.
import { ask } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { named } from "../parts/phrases.js";
import { reportUndo } from "../queue/undo.js";
import { moment, number } from "../shell/language.js";
import { say } from "./phrases.js";

const LONGEST_PAGE = 200;
const MOST_AT_ONCE = 1000;
const MOST_READ = 5000;

/** The newest decisions that match and still stand, as many as can be undone together. */
export async function standingDecisions(api, narrowing) {
  const found = [];
  let cursor;
  for (let read = 0; read < MOST_READ && found.length < MOST_AT_ONCE; read += LONGEST_PAGE) {
    const page = await api.get("queue/log", { ...narrowing, limit: LONGEST_PAGE, cursor });
    found.push(...page.entries.filter(({ undoable }) => undoable));
    cursor = page.next_cursor;
    if (!cursor) break;
  }
  return found.slice(0, MOST_AT_ONCE);
}

/** Asks first, unless it is one decision of one's own. Gives whether anything was tried. */
export async function undoEntries({ api, session, signal }, entries) {
  const routine = entries.length === 1 && entries[0].actor === session.me.name;
  if (signal.aborted || !(routine || entries.length === 0 || (await confirm(entries)))) return false;
  const comments = entries.map(({ comment, site, revision }) => ({ id: comment, site, revision }));
  reportUndo(await api.post("queue/decisions/undo", { comments }));
  return true;
}

function confirm(entries) {
  const alike = Map.groupBy(entries, ({ action, actor }) => `${action} ${actor}`);
  const line = (group) =>
    h("li", `${number(group.length)} × ${named(say.actions, group[0].action)}: `, foreign(group[0].actor));
  const times = new Set([entries.at(-1), entries[0]].map(({ at }) => moment(at)));
  return ask(
    `${say.undoCount(entries.length)}?`,
    [{ value: true, classes: "reject", label: say.undoCount(entries.length) }],
    h("ul.stack.tight", [...alike.values()].map(line), h("li.muted", [...times].join(" – "))),
    h("p.muted", say.undoDetail),
  );
}
