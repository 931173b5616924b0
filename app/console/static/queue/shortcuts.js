// The keyboard. A command is `{label, keys, run, enabled}`; its button, its key and its line of help come from that.
import { button, dialog } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { preference } from "../shell/preferences.js";
import { say } from "./phrases.js";

const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→" };
const TAKES_TEXT = "select, textarea, input:not([type=checkbox])";

const keyCap = (key) => KEY_CAPS[key] ?? key.toUpperCase();
const isEnabled = (command) => command.enabled?.() ?? true;

export const withKey = (label, key) => [
  label,
  preference("shortcuts") && h("kbd", { "aria-hidden": "true" }, keyCap(key)),
];

/** A button for the command. It stays focusable while disabled, so the keyboard never loses its place. */
export function commandButton(classes, command, content = command.label) {
  const element = button(
    classes,
    withKey(content, command.keys[0]),
    () => isEnabled(command) && command.run(),
  );
  element.ariaKeyShortcuts = preference("shortcuts") ? command.keys.join(" ") : null;
  return Object.assign(element, { update: () => (element.ariaDisabled = String(!isEnabled(command))) });
}

export function listenForShortcuts(commands, signal) {
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.target.matches(TAKES_TEXT)) {
      if (event.key === "Escape") document.querySelector("main").focus({ preventScroll: true });
      return;
    }
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = preference("shortcuts") && commands().find(({ keys }) => keys.includes(key));
    if (!command) return;
    event.preventDefault();
    // A key held down must not decide one unread comment after another.
    if ((!event.repeat || command.repeats) && isEnabled(command)) command.run();
  }
  addEventListener("keydown", onKey, { signal });
}

export function showHelp(commands) {
  const line = (keys, label) => [
    h(
      "dt.row",
      keys.map((key) => h("kbd", keyCap(key))),
    ),
    h("dd", label),
  ];
  const lines = commands.map(({ keys, label, help }) => line(keys, help ?? label));
  dialog(say.help, (close) => [
    h("dl.facts.keys", lines, line(["Esc"], say.leaveField)),
    h("div.row.buttons", button("primary", common.close, close)),
  ]);
}
