// The comment that is being decided.
import { spotCheckNotice } from "../learning/spot-check.js";
import { commentText, isBlurred, unscoredText, veil } from "../parts/blur.js";
import { button } from "../parts/controls.js";
import { foreign, foreignNote, h } from "../parts/dom.js";
import { boundedText, wordList } from "../parts/marks.js";
import { callout } from "../parts/messages.js";
import { common, decider, filterName } from "../parts/phrases.js";
import { badge, categoryList, scoreMeter } from "../parts/scores.js";
import { caseBadges, casePanel } from "../rights/cases.js";
import { ago, moment, score } from "../shell/language.js";
import { siteLabel } from "../shell/sites.js";
import { holdBadges, signalledText, signalList } from "../signals/card.js";
import { copiesControls } from "../signals/copies.js";
import { say } from "./phrases.js";
import { withKey } from "./shortcuts.js";
import { isGone, isWaiting } from "./waiting.js";

export const isVeiled = (card) => isBlurred(card.comment) && !card.revealed;

export function commentCard(card, hand, { show, rejectCopies }) {
  const { comment } = card;
  if (comment.erased || card.newer?.erased) return callout("warn", "warning", say.gone);
  const raising = card.tokens.filter(({ value }) => value > 0);
  const text = comment.text.trim()
    ? signalledText(comment.text, comment.signals, raising)
    : commentText(comment);
  const words = wordList(raising);
  const parent =
    comment.parent_text && unscoredText(hand.api, comment.parent_text, hand.narrowing.filter, boundedText);
  const reading = h(
    "div.stack",
    parent && h("blockquote.parent", h("p.label", say.inReplyTo), parent),
    h("div.subject", text),
    words && h("div.row", h("span.label", say.raisedBy), words),
    signalList(comment.signals, { repeat: copiesControls(comment, rejectCopies) }),
  );
  return [
    h("header.row.apart", byline(comment), h("div.row", siteLabel(hand.api, comment), badges(comment))),
    notice(card, hand),
    isVeiled(card) ? veil(reading, withKey(common.reveal, "v"), show.run) : reading,
    casePanel(hand.api, comment),
    h("div.assessment", scoreList(comment), categoryList(comment.categories)),
  ];
}

export const byline = ({ author, created_at }) =>
  h(
    "p.byline",
    h("strong", foreign(author ?? say.noAuthor)),
    h("time.muted", { datetime: created_at, title: moment(created_at) }, ago(created_at)),
  );

export const badges = (comment) => [
  caseBadges(comment),
  comment.threat && badge("bad", "warning", common.categories.threat),
  comment.obvious && !comment.threat && badge("bad", "floor", common.obvious),
  comment.grey_zone && badge("", "hatch", common.greyZone),
  comment.reports > 0 && badge("warn", "flag", say.reportCount(comment.reports)),
  comment.edits > 0 && badge("warn", null, say.edited),
  holdBadges(comment),
];

function scoreList({ filter, score: value, scores }) {
  const row = ([name, value]) =>
    h(
      `li.${name === filter ? "over" : ""}`,
      h("span", filterName(name)),
      scoreMeter(value),
      h("span", score(value)),
    );
  return h(
    "ul.categories.scores",
    { "aria-label": common.score },
    Object.entries({ [filter]: value, ...scores }).map(row),
  );
}

/** Why this card is not simply waiting for a decision. */
function notice({ comment, newer }, hand) {
  const sending = hand.outbox.sending(comment);
  const refusal = hand.outbox.refusalOf(comment);
  if (sending) return callout("", null, say.onItsWay[sending]);
  if (isGone(newer ?? comment)) return callout("warn", "warning", say.gone);
  if (newer) {
    const what = isWaiting(newer) ? say.changed : say.decidedBy[newer.status](decider(newer.decision));
    return callout(
      "warn",
      "warning",
      what,
      button("small", withKey(say.showCurrent, "v"), () => hand.catchUp()),
    );
  }
  if (hand.heldByOther(comment)) return callout("warn", "lock", say.heldBy(foreign(comment.claim.holder)));
  if (isWaiting(comment))
    return refusal ? callout("warn", "warning", say.decideAgain) : spotCheckNotice(comment);
  const { automatic, reason, statement } = comment.decision;
  const [tone, iconName] = comment.status === "approved" ? ["good", "check"] : ["bad", "cross"];
  const why = reason ?? statement?.rule;
  const who = say.decidedBy[comment.status]([decider(comment.decision), automatic && ` (${say.automatic})`]);
  return callout(tone, iconName, who, why && foreignNote(why));
}
