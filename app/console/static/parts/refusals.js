// Saying why something was refused: in the console's language, and beside the field that it is about.
import { language } from "../shell/language.js";
import { h } from "./dom.js";
import { say } from "./refusal-phrases.js";

const AS_THE_API_CALLS_IT = {
  valueMissing: "missing",
  patternMismatch: "string_pattern_mismatch",
  typeMismatch: "url_parsing",
};

/** `refusal` is a `Problem`, or an entry of its `errors` with its status. */
export function inWords({ status, detail, cause, type, limit, errors = [] }) {
  if (errors.length > 0) return inWords({ status, ...errors[0] });
  const known = say.causes[cause] ?? say.invalid[type];
  if (known) return known instanceof Function ? known(limit) : known;
  const general = say.statuses[status] ?? (status >= 500 ? say.unavailable : say.refused);
  if (!detail || status === 429 || status >= 500) return general;
  // Only the server's English says what exactly is wrong.
  return language === "en" ? detail : [general, " ", h("span.muted", { lang: "en" }, `(${detail})`)];
}

/** Object to each field that breaks its own constraints. Gives whether there was any. */
export function objectToInvalid(form) {
  for (const old of form.querySelectorAll(".objection")) old.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
  if (form.checkValidity()) return false;
  const invalid = [...form.querySelectorAll(":is(input, select, textarea):invalid")];
  object(invalid.map((control) => [control, whyInvalid(control)]));
  return true;
}

/** Object to the fields that a problem names. Gives whether the form has them all. */
export function objectToRefused(form, problem) {
  const { status, errors = [{ ...problem, location: problem.field }] } = problem;
  const objections = errors.map((error) => [controlAt(form, error.location), inWords({ ...error, status })]);
  return objections.every(([control]) => control) && object(objections);
}

function whyInvalid({ validity, validationMessage }) {
  const [, type] = Object.entries(AS_THE_API_CALLS_IT).find(([flag]) => validity[flag]) ?? [];
  return say.invalid[type] ?? validationMessage;
}

/** A location such as `body.statement.rule` leads to the control with its most specific name. */
const controlAt = (form, location = "") =>
  location
    .split(".")
    .map((step) => [...form.elements].find(({ name }) => name && name === step))
    .findLast(Boolean);

function object(objections) {
  for (const [control, words] of objections) {
    control.ariaInvalid = "true";
    control.closest("details")?.setAttribute("open", "");
    (control.closest(".field, fieldset") ?? control.parentElement).append(
      h("span.objection", { role: "alert" }, words),
    );
  }
  objections[0][0].focus();
  return true;
}
