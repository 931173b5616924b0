// Asking why a comment is rejected.
import { field, formDialog, select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { filled } from "../shell/api.js";
import { preference } from "../shell/preferences.js";
import { say } from "./phrases.js";
import { withKey } from "./shortcuts.js";

/** `reject` gets `{action, reason, statement}`. `earlier` is a refused verdict whose words need not be typed again. */
export function askForReason(count, reject, earlier = {}) {
  const presets = Object.values(say.reasons);
  const choices = presets.map((reason) =>
    h("input", { type: "radio", name: "preset", value: reason, checked: reason === earlier.reason }),
  );
  const value = !presets.includes(earlier.reason) && earlier.reason;
  const note = h("input", { name: "note", maxlength: 400, autocomplete: "off", value });
  const statement = statementFields(earlier.statement ?? {});

  function submit({ preset, note, ground, rule, explanation }) {
    const reason = [preset, note.trim()].filter(Boolean).join(": ");
    reject(filled({ action: "reject", reason, statement: rule ? { ground, rule, explanation } : null }));
  }

  const dialog = formDialog(
    say.rejectTitle(count),
    h("button.reject", withKey(say.reject, "↵")),
    submit,
    h(
      "fieldset.reasons",
      h("legend.label", say.reason),
      choices.map((choice, index) =>
        h("label.choice", choice, withKey(h("span", choice.value), String(index + 1))),
      ),
    ),
    field(say.ownWords, note),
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

/** The fields of a statement of reasons under the Digital Services Act: optional, but not by halves. */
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
      field(say.ground, select({ name: "ground" }, Object.entries(say.grounds), earlier.ground)),
      field(say.rule, rule),
      field(say.explanation, explanation),
    ),
  );
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}
