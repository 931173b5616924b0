// Appeals and notices: how many wait, and what a moderator needs to answer one.
import { foreign, foreignNote, h } from "../parts/dom.js";
import { callout, loaded } from "../parts/messages.js";
import { decider } from "../parts/phrases.js";
import { badge, statusBadge } from "../parts/scores.js";
import { ago, duration, moment } from "../shell/language.js";
import { say } from "./phrases.js";

const kindsOf = ({ cases = [] }) => [...new Set(cases.map(({ kind }) => kind))];

export const caseBadges = (comment) => [
  kindsOf(comment).map((kind) => {
    const oldest = comment.cases.find((each) => each.kind === kind);
    return badge(kind === "notice" ? "bad" : "warn", "flag", `${say.kinds[kind]}, ${ago(oldest.at)}`);
  }),
  comment.legal_hold && badge("", "lock", say.onHold),
];

/** For the backlog's line. Each leads to just those comments. */
export const waitingCases = ({ cases }) =>
  cases.map(({ kind, waiting, oldest_wait_seconds }) => [
    " · ",
    h("a", { href: `#/queue?signal=${kind}` }, say.waiting[kind](waiting)),
    ` (${say.oldest(duration(oldest_wait_seconds))})`,
  ]);

/** What stands under the comment's text on the desk. */
export const casePanel = (api, comment) => [
  comment.erasure_due &&
    !comment.legal_hold &&
    callout("warn", "warning", say.erasureDue, say.erasureDueDetail),
  kindsOf(comment).length > 0 &&
    loaded(async () => {
      const { appeals, notices, log } = await api.get("queue/context", {
        id: comment.id,
        site: comment.site,
      });
      const open = ({ answer }) => !answer;
      return [
        appeals.filter(open).map((appeal) => appealPart(appeal, log)),
        notices.filter(open).map(noticePart),
        h(
          "p.small.muted",
          statusBadge(comment.status),
          kindsOf(comment).map((kind) => ` ${say.howToAnswer[kind]}`),
        ),
      ];
    }),
];

function appealPart({ at, text, contested }, log) {
  const {
    automatic,
    actor,
    reason,
    house_rule,
    at: decided,
  } = log.find(({ revision }) => revision === contested);
  const why = reason ?? house_rule;
  return h(
    "section.plea.stack.tight",
    h("h2.label", say.firstDecision),
    h(
      "p",
      automatic ? say.rejectedAutomatically : say.rejectedBy(decider({ by: actor })),
      `, ${moment(decided)}`,
      why && [": ", foreignNote(why)],
    ),
    h("h2.label", `${say.authorSays}, ${ago(at)}`),
    h("p.words", foreignNote(text)),
  );
}

const noticePart = ({ at, ground, explanation, name, email, trusted_flagger }) =>
  h(
    "section.plea.stack.tight",
    h("h2.label", `${say.notifierSays}, ${ago(at)}`),
    h("p.words", h("strong", foreignNote(ground)), "\n", foreignNote(explanation)),
    h(
      "p.row.small.muted",
      foreign(name ?? say.anonymous),
      email && foreign(email),
      trusted_flagger && badge("warn", null, say.trustedFlagger),
    ),
  );
