// The History view: the log, newest first, with undo.
import { commentText } from "../parts/blur.js";
import { button, checkbox, heading, table } from "../parts/controls.js";
import { foreign, foreignNote, h } from "../parts/dom.js";
import { cause, loaded, toast } from "../parts/messages.js";
import { common, filterName, named } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { readContext } from "../queue/context.js";
import { commentLink } from "../queue/links.js";
import { reportUndo } from "../queue/undo.js";
import { ago, moment, score } from "../shell/language.js";
import { reference, siteLabel } from "../shell/sites.js";
import { say } from "./phrases.js";

const PAGE = 20;
const LOOKS = { approve: ["good", "check"], reject: ["bad", "cross"], undo: ["", "undo"] };

export function historyView({ api, outbox, session }) {
  /** The cursors that led to the page shown. */
  let cursors = [];
  const mine = checkbox(say.mine, { onchange: () => turnTo([]) });
  const log = loaded(load);

  async function turnTo(path) {
    cursors = path;
    await log.reload();
  }

  async function load() {
    await outbox.flush();
    const actor = mine.control.checked ? session.me.name : null;
    const { entries, next_cursor } = await api.get("queue/log", {
      limit: PAGE,
      cursor: cursors.at(-1),
      actor,
    });
    if (entries.length === 0) return h("p.card.muted", say.empty);
    // The log holds no text, so that erasing a comment leaves it whole.
    const subjects = new Map(entries.map(subjectOf).map((subject) => [reference(subject), subject]));
    const read = async ([name, subject]) => [name, (await readContext(api, subject)).comment];
    const comments = new Map(await Promise.all([...subjects].map(read)));
    const headings = [say.what, common.comment, common.score, say.who, common.actions];
    const rows = entries.map((entry) =>
      row(api, entry, comments.get(reference(subjectOf(entry))), undoButtons(entry, entries)),
    );
    return [
      h("div.card", table("records.log", say.title, headings, rows)),
      h(
        "div.row",
        cursors.length > 0 && button("", say.newer, () => turnTo(cursors.slice(0, -1))),
        next_cursor && button("", say.older, () => turnTo([...cursors, next_cursor])),
      ),
    ];
  }

  function undoButtons(entry, entries) {
    if (!entry.undoable) return null;
    const together = entries.filter(({ bulk, undoable }) => undoable && bulk === entry.bulk);
    return h(
      "div.stack.tight",
      button("small", common.undo, () =>
        undo({ comments: [{ ...subjectOf(entry), revision: entry.revision }] }),
      ),
      together.length > 1 &&
        entry === together[0] &&
        button("small", say.undoTogether, () => undo({ bulk: entry.bulk })),
    );
  }

  async function undo(what) {
    await api
      .post("queue/decisions/undo", what)
      .then(reportUndo, (error) => toast(common.failed, " ", cause(error)));
    await log.reload();
  }

  return [heading(say.title, say.lead, mine), log];
}

const subjectOf = ({ comment, site }) => ({ id: comment, site });

function row(api, entry, comment, buttons) {
  const id = comment.erased
    ? foreign(entry.comment)
    : h("a", { href: commentLink(comment) }, foreign(comment.id));
  const detail = (...content) => h("p.small.muted", content);
  return [
    [
      badge(...(LOOKS[entry.action] ?? ["", null]), named(say.actions, entry.action)),
      entry.reason && detail(foreignNote(entry.reason)),
    ],
    [
      commentText(comment),
      detail(id, comment.author && [" · ", foreign(comment.author)]),
      siteLabel(api, entry),
    ],
    [score(entry.score), detail(h("span", { title: entry.version }, filterName(entry.filter)))],
    [
      foreign(entry.actor),
      entry.automatic && ` (${say.automatic})`,
      detail(h("time", { datetime: entry.at, title: moment(entry.at) }, ago(entry.at))),
    ],
    buttons,
  ];
}
