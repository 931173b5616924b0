// Sparing moderators the worst comments until they ask for them.
import { preference } from "../shell/preferences.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { markedText } from "./marks.js";
import { common } from "./phrases.js";

const WORST_SCORE = 0.9;

export const isBlurred = (comment) =>
  preference("blur") && (comment.obvious || comment.threat || comment.score >= WORST_SCORE);

/** A comment's text, blurred if it is among the worst. */
export function commentText(comment) {
  if (comment.erased) return h("p.muted", common.erased);
  if (!comment.text.trim()) return h("p.muted", common.noText);
  const text = markedText(comment.text);
  if (!isBlurred(comment)) return text;
  const veiled = veil(text, common.reveal, () => {
    const shown = markedText(comment.text);
    veiled.replaceWith(shown);
    shown.tabIndex = -1;
    shown.focus();
  });
  return veiled;
}

/** Hides `content` from eyes and screen readers behind a button. */
export const veil = (content, label, reveal) =>
  h("div.veil", h("div.blurred", { "aria-hidden": "true" }, content), button("small", label, reveal));
