// Telling the reader, and a screen reader, what happened.
import { Problem } from "../shell/api.js";
import { fill, h } from "./dom.js";
import { markFresh } from "./fresh.js";
import { icon } from "./icons.js";
import { common } from "./phrases.js";
import { inWords } from "./refusals.js";

const TOAST_MS = 5000;

export const callout = (tone, iconName, headline, ...rest) =>
  h(`div.callout.${tone}`, iconName && icon(iconName), h("div", h("strong", headline), " ", rest));

/** The cause of a failed request. Any other error is a bug and belongs in the browser's log. */
export function cause(error) {
  if (!(error instanceof Problem)) throw error;
  return inWords(error);
}

export function failure(error, retry = undefined) {
  if (error.status === 401)
    return callout("warn", "lock", common.needsKey, h("a", { href: "#/queue" }, common.signIn));
  const button = retry && h("button.small", { type: "button", onclick: retry }, common.retry);
  const message = callout("bad", "warning", common.failed, cause(error), " ", button);
  message.setAttribute("role", "alert");
  return message;
}

/** A region that shows what `load` gives, or why it failed. `reload` asks again; the latest call wins. */
export function loaded(load) {
  const element = h("div.stack", { tabindex: -1 }, h("p.muted", common.loading));
  let latest = 0;
  async function reload() {
    const call = ++latest;
    const content = await load(reload).catch((error) => failure(error, reload));
    if (call !== latest) return;
    const hadFocus = element.contains(document.activeElement);
    fill(element, content);
    if (call > 1) markFresh(element);
    if (hadFocus) element.focus({ preventScroll: true });
  }
  reload();
  return Object.assign(element, { reload });
}

/** A passing confirmation. Whatever needs an answer gets a callout that stays. */
export function toast(...message) {
  const line = h("p", message);
  fill(document.querySelector(".toasts"), line);
  setTimeout(() => line.remove(), TOAST_MS);
}
