// Asking why a comment is rejected.
import { field, formDialog, select } from "../parts/controls.js";
import { foreignNote, h } from "../parts/dom.js";
import { say as rights } from "../rights/phrases.js";
import { filled } from "../shell/api.js";
import { preference } from "../shell/preferences.js";
import { say } from "./phrases.js";
import { withKey } from "./shortcuts.js";

const DIGITS = 9;

/** `reject` gets the verdict. `earlier` is a refused one whose words need not be typed again. */
export function askForReason({ settings }, comments, reject, earlier = {}) {
  const [first, ...others] = [...new Set(comments.map(({ site }) => site))].map(
    (site) => settings.house_rules[site],
  );
  const presets = first.filter((name) => others.every((names) => names.includes(name)));
  const choices = presets.map((reason) =>
    h("input", { type: "radio", name: "preset", value: reason, checked: reason === earlier.reason }),
  );
  const value = !presets.includes(earlier.reason) && earlier.reason;
  const note = h("input", { name: "note", maxlength: 400, autocomplete: "off", value });
  const privateNote = h("input", {
    name: "private_note",
    maxlength: 2000,
    autocomplete: "off",
    value: earlier.private_note,
  });
  const statement = statementFields(earlier.statement ?? {});

  function submit({ preset, note, private_note, ground, rule, explanation }) {
    // Unlike `house_rule`, a reason is not refused if the rule was renamed since the page was loaded.
    const reason = [preset, note.trim()].filter(Boolean).join(": ");
    const statement = rule ? { ground, rule, explanation } : null;
    reject(filled({ action: "reject", reason, statement, private_note: private_note.trim() }));
  }

  const dialog = formDialog(
    say.rejectTitle(comments.length),
    h("button.reject", withKey(say.reject, "↵")),
    submit,
    h(
      "fieldset.reasons",
      h("legend.label", say.reason),
      choices.map((choice, index) => {
        const name = h("span", foreignNote(choice.value));
        return h("label.choice", choice, index < DIGITS ? withKey(name, String(index + 1)) : name);
      }),
    ),
    field(say.ownWords, note),
    field(say.privateNote, privateNote),
    statement,
  );
  choices.find(({ checked }) => checked)?.focus();

  // A digit chooses its reason and rejects at once, unless a statement is being written.
  dialog.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const choice = choices[Number(key) - 1];
    if (!choice || !preference("shortcuts") || target.type !== "radio" || ctrlKey || metaKey || altKey)
      return;
    choice.checked = true;
    if (!statement.open) choice.form.requestSubmit();
  });
}

/** Grounds in place of a house rule's: optional, but not by halves. */
function statementFields(earlier) {
  const rule = h("input", { name: "rule", maxlength: 500, value: earlier.rule });
  const explanation = h("textarea", { name: "explanation", maxlength: 2000, rows: 3 }, earlier.explanation);
  const details = h(
    "details",
    {
      open: Boolean(earlier.rule),
      oninput: () => (rule.required = explanation.required = Boolean(rule.value || explanation.value)),
    },
    h("summary", say.statement),
    h(
      "div.stack",
      field(rights.ground, select({ name: "ground" }, Object.entries(rights.grounds), earlier.ground)),
      field(rights.rule, rule),
      field(say.explanation, explanation),
    ),
  );
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}
