// The History view: the log, newest first, with undo.
import { button, foldedTools, heading, table } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { cause, loaded, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { lookUp } from "../queue/lookup.js";
import { recall, remember, showAddress } from "../shell/place.js";
import { reference } from "../shell/sites.js";
import { entryCells } from "./entry.js";
import { say } from "./phrases.js";
import { logSearch } from "./search.js";
import { standingDecisions, undoEntries } from "./undo.js";

const PAGE = 20;

const subjectOf = ({ comment, site }) => ({ id: comment, site });

export function historyView(context) {
  const { api, outbox, query, session } = context;
  /** The cursors that led to the page shown. */
  let cursors = recall().cursors ?? [];
  let undoing = false;
  const search = logSearch(query, session.me.name, () => {
    showAddress("history", search.values());
    turnTo([]);
  });
  const log = loaded(load);

  async function turnTo(path) {
    cursors = path;
    remember({ cursors, selected: [] });
    await log.reload();
    if (log.getBoundingClientRect().top < 0) log.scrollIntoView();
  }

  async function load() {
    await outbox.flush();
    const narrowing = search.narrowing();
    const narrows = Object.values(narrowing).some(Boolean);
    const page = await api.get("queue/log", { ...narrowing, limit: PAGE, cursor: cursors.at(-1) });
    const { entries, next_cursor } = page;
    if (entries.length === 0) return h("p.card.muted", narrows ? say.noMatch : say.empty);
    // The log holds no text, so that erasing a comment leaves it whole.
    const comments = new Map((await lookUp(api, entries.map(subjectOf))).map((c) => [reference(c), c]));
    const run = selection(entries);
    const rows = entries.map((entry) => [
      ...entryCells(api, entry, comments.get(reference(subjectOf(entry)))),
      entry.undoable && undoControls(entry, page, run.boxes.get(entry)),
    ]);
    const headings = [say.what, common.comment, common.score, say.who, common.actions];
    const undoMatching = () => undo(() => standingDecisions(api, narrowing));
    return [
      h(
        "div.card.stack",
        h("div.row.buttons", narrows && button("small", say.undoMatching, undoMatching), run.button),
        table("records.log", say.title, headings, rows),
      ),
      h(
        "div.row",
        cursors.length > 0 && button("", say.newer, () => turnTo(cursors.slice(0, -1))),
        next_cursor && button("", say.older, () => turnTo([...cursors, next_cursor])),
      ),
    ];
  }

  /** A checkbox for each decision that stands. Shift extends the last click to a run. */
  function selection(entries) {
    const standing = entries.filter(({ undoable }) => undoable);
    const chosen = () => standing.filter((entry) => boxes.get(entry).checked);
    const undoChosen = button("small", "", () => undo(chosen));
    let last;

    function box(entry, index) {
      function onclick({ shiftKey, target }) {
        const [from, to] = [index, shiftKey ? (last ?? index) : index].sort((a, b) => a - b);
        for (const between of standing.slice(from, to + 1)) boxes.get(between).checked = target.checked;
        last = index;
        remember({ selected: chosen().map(({ number }) => number) });
        count();
      }
      const checked = recall().selected?.includes(entry.number);
      return [
        entry,
        h("input", { type: "checkbox", "aria-label": say.select(entry.comment), checked, onclick }),
      ];
    }

    function count() {
      undoChosen.textContent = say.undoSelected(chosen().length);
      undoChosen.disabled = chosen().length === 0;
    }

    const boxes = new Map(standing.map(box));
    count();
    return { boxes, button: undoChosen };
  }

  function undoControls(entry, { entries, undoable }, box) {
    const { bulk } = entry;
    const leadsBulk =
      undoable[bulk] > 1 && entry === entries.find((other) => other.undoable && other.bulk === bulk);
    return h(
      "div.stack.tight",
      h(
        "div.row.choosing",
        h("label.choice", box),
        button("small", common.undo, () => undo(() => [entry])),
      ),
      leadsBulk &&
        button("small", say.undoTogether(undoable[bulk]), () => undo(() => standingDecisions(api, { bulk }))),
    );
  }

  async function undo(find) {
    if (undoing) return;
    undoing = true;
    try {
      if (await undoEntries(context, await find())) await log.reload();
    } catch (error) {
      toast(common.failed, " ", cause(error));
    } finally {
      undoing = false;
    }
  }

  return [heading(say.title, say.lead), foldedTools(say.search, query.size > 0, search.element), log];
}
