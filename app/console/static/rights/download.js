// Saving a reply as a file. A plain link would go without the key.
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { cause, toast } from "../parts/messages.js";

const TIME_TO_SAVE_MS = 60_000;

/** `request` gives `{path, name, query, site}` at the time of the click. */
export function downloadButton(api, classes, label, request) {
  async function save() {
    const { path, name, ...options } = request();
    const href = URL.createObjectURL(await api.send("GET", path, undefined, { ...options, as: "blob" }));
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
  }
  return button(classes, label, () => save().catch((error) => toast(cause(error))));
}
