// What surrounds a comment: its reports, earlier texts, author and thread.
import { commentText, unscoredText } from "../parts/blur.js";
import { address, foreign, foreignNote, h } from "../parts/dom.js";
import { statusBadge } from "../parts/scores.js";
import { recordSections } from "../rights/record.js";
import { ago, number } from "../shell/language.js";
import { authorMark } from "../signals/marks.js";
import { listLink } from "./links.js";
import { say } from "./phrases.js";

const OTHERS_SHOWN = 3;

/** GET /queue/context, with a comment that no longer exists marked as erased. */
export function readContext(api, { id, site }, filter = undefined) {
  const gone = { comment: { id, site, text: "", erased: true }, earlier_texts: [], reports: [] };
  return api
    .get("queue/context", { id, site, filter })
    .catch((error) => ([404, 410].includes(error.status) ? gone : Promise.reject(error)));
}

export async function surroundings(api, comment, filter) {
  const { id, site, author, thread, url } = comment;
  async function others(narrowing) {
    const query = { ...narrowing, site, filter, status: "all", order: "newest", limit: OTHERS_SHOWN + 1 };
    const { comments } = await api.get("queue", query);
    return comments.filter((other) => other.id !== id).slice(0, OTHERS_SHOWN);
  }
  const [context, byAuthor, inThread] = await Promise.all([
    readContext(api, comment, filter),
    author && others({ author }),
    thread && others({ thread }),
  ]);
  const { reports, earlier_texts, author_record, author_mark } = context;
  const all = (narrowing, label) => h("a.small.muted", { href: listLink({ ...narrowing, site }) }, label);
  const earlier = ({ text, received_at }) =>
    excerpt(unscoredText(api, text, filter), h("span.muted", ago(received_at)));
  return [
    reports.length > 0 && section(say.reports, h("ul.stack.tight.small", reports.map(report))),
    earlier_texts.length > 0 && section(say.earlierTexts, h("ul.excerpts", earlier_texts.map(earlier))),
    author_record &&
      section(
        [say.author, " ", foreign(author)],
        record(author_record),
        authorMark(api, comment, author_mark),
        excerpts(byAuthor),
        all({ author }, say.allByAuthor),
      ),
    thread &&
      section([say.thread, " ", foreign(thread)], excerpts(inThread), all({ thread }, say.allInThread)),
    url && section(say.source, h("p.small", address(url))),
    recordSections(api, context, section),
  ];
}

const section = (title, ...content) => h("section.stack.tight", h("h2.label", title), content);

const report = ({ reporter, reason }) =>
  reporter === null
    ? h("li.muted", say.reportErased)
    : h("li", h("span.muted", foreign(reporter), ": "), foreignNote(reason ?? say.noReason));

const record = (counts) =>
  h(
    "dl.record",
    ["approved", "rejected", "pending"].map((status) =>
      h("div", h("dt", say.record[status]), h("dd", number(counts[status]))),
    ),
  );

const excerpt = (text, ...facts) => h("li", text, h("div.row.small", facts));

const excerpts = (comments) =>
  comments.length > 0 &&
  h(
    "ul.excerpts.brief",
    comments.map((other) =>
      excerpt(commentText(other), statusBadge(other.status), h("span.muted", ago(other.created_at))),
    ),
  );
