// The keyboard. A command is `{label, keys, run, enabled}`; its button, its key and its line of help come from that.
import { button, dialog } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { preference } from "../shell/preferences.js";
import { say } from "./phrases.js";

const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→" };
const TAKES_TEXT = "textarea, input:not([type=checkbox])";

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
    // Enter, held down on a button, would press it again and again.
    { onkeydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault() },
  );
  element.ariaKeyShortcuts = preference("shortcuts") ? command.keys.join(" ") : null;
  return Object.assign(element, { update: () => (element.ariaDisabled = String(!isEnabled(command))) });
}

export function listenForShortcuts(commands, signal) {
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const inField = event.target.matches(TAKES_TEXT);
    const inMenu = event.target.matches("select");
    if ((inField || inMenu) && event.key === "Escape")
      document.querySelector("main").focus({ preventScroll: true });
    const isCharacter = /^\S$/.test(event.key);
    if (inField || (inMenu && !isCharacter) || !preference("shortcuts")) return;
    const key = isCharacter ? event.key.toLowerCase() : event.key;
    const command = commands().find(({ keys }) => keys.includes(key));
    // A dropdown keeps the focus after a choice, and would take R for "Right".
    if (command || inMenu) event.preventDefault();
    if (!command) return;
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
