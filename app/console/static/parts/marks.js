// A text with its words shaded by their attributions.
import { signed } from "../shell/language.js";
import { h } from "./dom.js";
import { displayed } from "./markup.js";

/** Attributions below this are noise to a reader. */
export const NOTICEABLE = 0.02;
export const WORDS_NAMED = 5;
const FULL_SHADE = 0.5;
const FITS_A_BOX = /^.{0,60}$/;
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\u2800]+/gu;

export const direction = (value) => (value > 0 ? "raises" : "lowers");

/** The tokens that move the score noticeably, strongest first. */
export const strongest = (tokens) =>
  tokens
    .filter(({ value }) => Math.abs(value) >= NOTICEABLE)
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));

/** An explanation's tokens, with the words of every further offensive passage valued by that passage. */
export function tokensOfAllPassages({ tokens, passages }) {
  const alone = new Map(passages.flatMap((passage) => passage.tokens).map((token) => [token.start, token]));
  return tokens.map((token) => (Math.abs(token.value) < NOTICEABLE && alone.get(token.start)) || token);
}

/** The strongest words with their attributions, or false if none stands out. */
export function wordList(tokens) {
  const word = ({ text, value }) =>
    h("li", h("bdi", { lang: "de" }, displayed(text).text), " ", h("span.muted", signed(value)));
  const words = strongest(tokens).slice(0, WORDS_NAMED);
  return words.length > 0 && h("ul.row.small.words", words.map(word));
}

export function markedText(sent, tokens = []) {
  const { text, placed } = displayed(sent);
  return paragraph(shaded(text, placed(tokens)));
}

export const paragraph = (pieces) => h("p.comment-text", { lang: "de", dir: "auto" }, pieces);

/** A displayed text in pieces, with a mark for each token. */
export function shaded(text, tokens) {
  const pieces = [];
  let done = 0;
  for (const { start, end, value } of spans(text, tokens)) {
    const style = { "--strength": Math.min(1, Math.abs(value) / FULL_SHADE) };
    const mark = h(`mark.${direction(value)}`, { style, title: signed(value) }, text.slice(start, end));
    pieces.push(text.slice(done, start), mark);
    done = end;
  }
  return [...pieces, text.slice(done)].map(closedUp);
}

/** Blank lines must not push the rest of a comment out of sight. */
const closedUp = (piece) =>
  typeof piece === "string"
    ? piece.replace(BLANK, (blank) => (blank.split("\n").length > 3 ? "\n\n" : blank))
    : piece;

/** Like `markedText`, but a long text scrolls in a box and leaves room for what follows. */
export const boundedText = (text, tokens = []) =>
  h("div.bounded", { tabindex: !FITS_A_BOX.test(text) && 0 }, markedText(text, tokens));

/** The API counts code points and JavaScript UTF-16 units. Spans grow to whole graphemes, so no emoji is cut up. */
function spans(text, tokens) {
  const units = [0];
  for (const character of text) units.push(units.at(-1) + character.length);
  const graphemes = new Intl.Segmenter().segment(text);
  const merged = [];
  for (const token of tokens.filter(({ value }) => value !== 0)) {
    const start = graphemes.containing(units[token.start]).index;
    const last = graphemes.containing(units[token.end] - 1);
    const end = last.index + last.segment.length;
    const previous = merged.at(-1);
    if (previous?.end > start) Object.assign(previous, { end, value: previous.value + token.value });
    else merged.push({ start, end, value: token.value });
  }
  return merged.filter(({ value }) => Math.abs(value) >= NOTICEABLE);
}
