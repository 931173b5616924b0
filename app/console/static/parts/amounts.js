// Typed numbers. A browser's own number field drops the decimal mark that it does not expect, and makes 1 of "0,1".
import { language } from "../shell/language.js";
import { h } from "./dom.js";
import { say } from "./refusal-phrases.js";

const AMOUNT = /^(\d+|\d*[.,]\d+)$/;
// "1.000" is a thousand to some and one to others.
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** An input that takes either decimal mark. `amount()` gives its number: null if empty, NaN if it is none. */
export function amountInput(value, { most = Infinity, ...attributes } = {}) {
  const written = String(value ?? "").replace(".", language === "de" ? "," : ".");
  const input = h("input", {
    inputmode: "decimal",
    autocomplete: "off",
    value: written,
    oninput: () => input.setCustomValidity(objection(amount())),
    ...attributes,
  });

  function amount() {
    const text = input.value.trim();
    if (text === written) return value ?? null;
    if (text === "") return null;
    return AMOUNT.test(text) && !AMBIGUOUS.test(text) ? Number(text.replace(",", ".")) : NaN;
  }

  function objection(typed) {
    if (Number.isNaN(typed)) return say.notANumber;
    return typed > most ? say.invalid.less_than_equal(most) : "";
  }

  return Object.assign(input, { amount });
}
