// The cells of one entry of the log.
import { commentText } from "../parts/blur.js";
import { foreign, foreignNote, h } from "../parts/dom.js";
import { common, filterName, named } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { commentLink } from "../queue/links.js";
import { ago, moment, score } from "../shell/language.js";
import { siteLabel } from "../shell/sites.js";
import { say } from "./phrases.js";

const LOOKS = { approve: ["good", "check"], reject: ["bad", "cross"], undo: ["", "undo"] };
const DECISIONS = ["approve", "reject"];

const detail = (...content) => h("p.small.muted", content);

export function entryCells(api, entry, comment) {
  const id = foreign(entry.comment);
  return [
    what(entry),
    [
      commentText(comment),
      detail(
        comment.erased ? id : h("a", { href: commentLink(comment) }, id),
        comment.author && [" · ", foreign(comment.author)],
      ),
      siteLabel(api, entry),
    ],
    [score(entry.score), detail(h("span", { title: entry.version }, filterName(entry.filter)))],
    [
      foreign(entry.actor),
      entry.on_platform && detail(say.onPlatform),
      detail(h("time", { datetime: entry.at, title: moment(entry.at) }, ago(entry.at))),
    ],
  ];
}

function what({ action, automatic, status, previous_status, reason, statement }) {
  const isDecision = DECISIONS.includes(action);
  const statuses = [...new Set([previous_status, status])].map((name) => named(common.statuses, name));
  return [
    h(
      "div.row",
      badge(...(LOOKS[action] ?? ["", null]), named(say.actions, action)),
      automatic && badge("warn", null, say.automatic),
    ),
    !(isDecision && previous_status === "pending") && detail(`${say.status}: ${statuses.join(" → ")}`),
    isDecision && reason && detail(foreignNote(reason)),
    isDecision && statement && detail(foreignNote(statement.rule), ": ", foreign(statement.explanation, 200)),
  ];
}
