// Marking an author as trusted, watched or banned, and seeing who is.
import { button, field, formDialog, panel, select, table } from "../parts/controls.js";
import { fill, foreign, foreignNote, h } from "../parts/dom.js";
import { cause, loaded, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { listLink } from "../queue/links.js";
import { ago, moment } from "../shell/language.js";
import { say } from "./phrases.js";

const TONES = { trusted: "good", watched: "warn", banned: "bad" };
const LENGTHS_IN_DAYS = [1, 7, 30, 365];
const DAY_MS = 86_400_000;

const markBadge = ({ mark }) => badge(TONES[mark], null, say.marks[mark]);
const details = ({ by, at, until }) =>
  h("p.small.muted", foreign(by), `, ${ago(at)}`, until && `, ${say.until(until)}`);

/** The author's mark, if any, with the buttons that change it. */
export function authorMark(api, { author, site }, present) {
  const element = h("div.stack.tight");
  function show(mark) {
    const hadFocus = element.contains(document.activeElement);
    const change = button("small", mark ? say.changeMark : say.markAuthor, () => ask(mark));
    const remove = mark && removeButton(api, { author, site }, () => show(null));
    const about = mark && [h("p.small", markBadge(mark), " ", foreignNote(mark.reason)), details(mark)];
    fill(element, about, h("div.row", change, remove));
    if (hadFocus) change.focus();
  }
  function ask(earlier) {
    const ends = [
      ["", say.never],
      ...(earlier?.until ? [[earlier.until, moment(earlier.until)]] : []),
      ...LENGTHS_IN_DAYS.map((days) => [new Date(Date.now() + days * DAY_MS).toISOString(), say.inDays(days)]),
    ];
    async function save({ mark, reason, until }) {
      show(await api.send("PUT", "queue/marks", { author, mark, reason, until: until || null }, { site }));
      toast(common.saved);
    }
    formDialog(
      say.markAuthor,
      h("button.primary", common.save),
      save,
      h("p", h("strong", foreign(author))),
      h("p.muted", say.markLead),
      h(
        "div.row.fields",
        field(say.mark, select({ name: "mark" }, Object.entries(say.marks), earlier?.mark ?? "watched")),
        field(say.ends, select({ name: "until" }, ends, earlier?.until)),
      ),
      field(say.reason, h("input", { name: "reason", required: true, maxlength: 2000, value: earlier?.reason })),
    );
  }
  show(present);
  return element;
}

const removeButton = (api, { author, site }, removed) =>
  button("small.quiet", say.removeMark, () =>
    api
      .send("DELETE", "queue/marks", undefined, { site, query: { author } })
      .then(removed, (error) => toast(cause(error))),
  );

export function marksPanel({ api }) {
  const { site } = api;
  let pages = 1;
  const content = loaded(async (reload) => {
    const marks = [];
    let cursor;
    for (let page = 0; page < pages && cursor !== null; page++) {
      const found = await api.get("queue/marks", { site, cursor });
      marks.push(...found.marks);
      cursor = found.next_cursor;
    }
    const row = ({ author, ...mark }) => [
      h("a", { href: listLink({ site, author }) }, foreign(author)),
      markBadge(mark),
      [foreignNote(mark.reason), details(mark)],
      removeButton(api, { author, site }, reload),
    ];
    const headings = [say.holds.author, say.mark, say.reason, common.actions];
    if (marks.length === 0) return h("p.muted", say.noMarks);
    const more = () => {
      pages += 1;
      reload();
    };
    return [
      table("records", say.markedAuthors, headings, marks.map(row)),
      cursor && h("div", button("", common.more, more)),
    ];
  });
  return panel(say.markedAuthors, content);
}
