// Why a comment is held: as badges, in its text, and in words.
import { foreign, h } from "../parts/dom.js";
import { paragraph, shaded } from "../parts/marks.js";
import { displayed } from "../parts/markup.js";
import { named } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { say } from "./phrases.js";

/** Threats and edits have badges of their own. */
export const holdBadges = ({ holds }) =>
  holds.filter((hold) => hold in say.holds).map((hold) => badge("warn", null, say.holds[hold]));

const DETAILS = {
  link: ({ host }) => foreign(host),
  personal_data: ({ kind }) => named(say.kinds, kind),
  words: ({ list, entry }) => [foreign(entry), " (", foreign(list), ")"],
  repeat: ({ copies, rejected }) => (rejected > 0 ? say.likeRejected : say.copies(copies)),
  flood: ({ comments }) => say.flood(comments),
  author: ({ mark, rejected }) => (mark ? say.marks[mark] : say.oftenRejected(rejected)),
};

/** One line for each name, or false without signals. `extras` has what to add to a name's line. */
export function signalList(signals, extras = {}) {
  const line = ([name, own]) => {
    const different = new Map(own.map(({ facts }) => [JSON.stringify(facts), facts]));
    const details = [...different.values()].map((facts, index) => [index > 0 && ", ", DETAILS[name](facts)]);
    return [h("dt", say.holds[name]), h("dd.row", h("span", details), extras[name])];
  };
  const byName = Map.groupBy(signals, ({ name }) => name);
  return byName.size > 0 && h("dl.facts.signals", { "aria-label": say.rules }, [...byName].map(line));
}

/** Like `markedText`, with each signal's span outlined. */
export function signalledText(sent, signals, sentTokens = []) {
  const { text, placed } = displayed(sent);
  const tokens = placed(sentTokens);
  // The API counts code points.
  const characters = [...text];
  const spanned = placed(signals.filter(({ start }) => start !== null));
  const edges = new Set([0, characters.length, ...spanned.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  function stretch(from, to) {
    const overlaps = ({ start, end }) => start < to && end > from;
    const within = tokens.filter(overlaps).map((token) => ({
      ...token,
      start: Math.max(token.start, from) - from,
      end: Math.min(token.end, to) - from,
    }));
    const pieces = shaded(characters.slice(from, to).join(""), within);
    const signal = spanned.find(overlaps);
    return signal ? h("span.signal", { title: say.holds[signal.name] }, pieces) : pieces;
  }
  const stretches = cuts.slice(1).map((to, index) => stretch(cuts[index], to));
  return paragraph(stretches);
}
