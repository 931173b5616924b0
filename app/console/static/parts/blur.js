// Sparing moderators the worst comments until they ask for them.
import { preference } from "../shell/preferences.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { markedText } from "./marks.js";
import { common } from "./phrases.js";
import { THRESHOLD } from "./scores.js";

const WORST_SCORE = 0.9;
const MOST_REMEMBERED = 100;

/** By text, for those without a score of their own. */
const harmless = new Set();

const isAmongTheWorst = ({ obvious, threat, score }) => obvious || threat || score >= WORST_SCORE;

export const isBlurred = (comment) => preference("blur") && isAmongTheWorst(comment);

/** A comment's text, blurred if it is among the worst. */
export function commentText(comment) {
  if (comment.erased) return h("p.muted", common.erased);
  if (!comment.text.trim()) return h("p.muted", common.noText);
  return isBlurred(comment) ? veiledText(comment.text, markedText) : markedText(comment.text);
}

/** A text without a score, such as a parent or an earlier version. It is blurred until it proves not to be among the worst. */
export function unscoredText(api, text, filter, draw = markedText) {
  if (!preference("blur") || !text.trim() || harmless.has(text)) return draw(text);
  const veiled = veiledText(text, draw);
  function lift({ categories, ...result }) {
    if (isAmongTheWorst({ ...result, threat: categories.threat >= THRESHOLD })) return;
    if (harmless.size >= MOST_REMEMBERED) harmless.clear();
    harmless.add(text);
    veiled.replaceWith(draw(text));
  }
  // Without an answer it stays blurred, and the button still shows it.
  api.post("classify", { text, filter }).then(lift, () => {});
  return veiled;
}

function veiledText(text, draw) {
  const veiled = veil(draw(text), common.reveal, () => {
    const shown = draw(text);
    veiled.replaceWith(shown);
    if (shown.tabIndex < 0) shown.tabIndex = -1;
    shown.focus();
  });
  return veiled;
}

/** Hides `content` from eyes and screen readers behind a button. */
export const veil = (content, label, reveal) =>
  h(
    "div.veil",
    h("div.blurred", { "aria-hidden": "true", inert: true }, content),
    button("small", label, reveal),
  );
