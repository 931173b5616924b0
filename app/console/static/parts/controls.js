// Labelled fields, forms, tables and dialogs.
import { fill, h } from "./dom.js";
import { markFresh } from "./fresh.js";
import { failure } from "./messages.js";
import { common } from "./phrases.js";
import { objectToInvalid, objectToRefused } from "./refusals.js";

export const button = (classes, label, onclick, attributes = {}) =>
  h(`button.${classes}`, { type: "button", onclick, ...attributes }, label);

export const field = (label, control, classes = "") =>
  h(`label.field.${classes}`, h("span.label", label), control);

export const checkbox = (label, attributes) =>
  h("label.choice", h("input", { type: "checkbox", ...attributes }), label);

/** Checkboxes for `[value, label]` pairs. `chosen()` gives the values that are ticked. */
export function choices(legend, options, ticked, name = undefined) {
  const boxes = options.map(([value, label]) => checkbox(label, { value, checked: ticked.includes(value) }));
  const chosen = () => boxes.filter(({ control }) => control.checked).map(({ control }) => control.value);
  return Object.assign(h("fieldset", { name }, h("legend.label", legend), h("div.row", boxes)), { chosen });
}

/** `options` holds `[value, label]` pairs. */
export const select = (attributes, options, chosen = undefined) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const heading = (title, lead, ...controls) =>
  h("header.row.apart", h("div.stack.tight", h("h1", title), lead && h("p.muted", lead)), controls);

export const panel = (title, ...content) =>
  h("section.card.stack", { "aria-label": title }, h("h2", title), content);

/** Fields for searching, which a phone folds away unless they are in use. */
export const foldedTools = (label, inUse, fields) =>
  h("details.tools", { open: inUse || matchMedia("(width >= 40rem)").matches }, h("summary", label), fields);

/** A form that hands its values to `submit`, one call at a time, and shows a refusal without losing them. */
export function form(submit, ...content) {
  const refusal = h("div", { hidden: true });
  const element = h("form.stack", { onsubmit, novalidate: true }, content, refusal);
  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy) return;
    refusal.hidden = true;
    if (objectToInvalid(element)) return;
    element.ariaBusy = "true";
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } catch (error) {
      if (!objectToRefused(element, error)) fill(refusal, failure(error)).hidden = false;
    } finally {
      element.ariaBusy = null;
    }
  }
  return element;
}

/** The first cell of each row is its heading. */
export function table(classes, label, headings, rows) {
  const cell = (content, column) => {
    const attributes = { scope: column === 0 && "row", "data-heading": headings[column] };
    return h(column === 0 ? "th" : "td", attributes, h("div", content));
  };
  return h(
    "div.scrolls",
    { tabindex: 0, role: "group", "aria-label": label },
    h(
      `table.${classes}`,
      h(
        "thead",
        h(
          "tr",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) => h("tr", row.map(cell))),
      ),
    ),
  );
}

/** Open a modal dialog. `build` gets the function that closes it and gives its content. */
export function dialog(title, build) {
  const main = document.querySelector("main");
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() });
  function close() {
    element.close();
    markFresh(main);
  }
  main.append(fill(element, h("div.stack", h("h2", title), build(close))));
  element.showModal();
  // The focus may have gone to a button at the end of a long question.
  element.scrollTop = 0;
  markFresh(element);
  return element;
}

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog[open]")) open.close();
}

/** Gives the `value` of the `{value, classes, label}` that is chosen, or null. The focus starts on Cancel. */
export const ask = (title, answers, ...content) =>
  new Promise((resolve) => {
    function build(close) {
      const choice = ({ value, classes, label }) =>
        button(classes, label, () => {
          close();
          resolve(value);
        });
      const cancel = button("quiet", common.cancel, close, { autofocus: true });
      return [content, h("div.row.buttons", cancel, answers.map(choice))];
    }
    dialog(title, build).addEventListener("close", () => resolve(null));
  });

/** A dialog around a form, which closes once `submit` has succeeded, unless that gives false. */
export const formDialog = (title, submitButton, submit, ...content) =>
  dialog(title, (close) =>
    form(
      async (values) => {
        if ((await submit(values)) !== false) close();
      },
      content,
      h("div.row.buttons", button("quiet", common.cancel, close), submitButton),
    ),
  );
