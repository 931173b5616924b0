// The Settings view: this device's preferences, and for admins the keys and the webhook.
import { checkbox, field, heading, panel, select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { prefer, preference } from "../shell/preferences.js";
import { keyPanel } from "./keys.js";
import { say } from "./phrases.js";
import { webhookPanel } from "./webhook.js";

export const settingsView = (context) => [
  heading(say.title),
  devicePanel(),
  context.session.me?.role === "admin"
    ? [keyPanel(context), webhookPanel(context)]
    : h("p.muted", say.adminsOnly),
];

function devicePanel() {
  function choice(name, options, apply) {
    function onchange({ target }) {
      prefer(name, target.value);
      apply(target.value);
    }
    return field(say[name], select({ onchange }, [["auto", say.auto], ...options], preference(name)));
  }
  const toggle = (name, label) =>
    checkbox(label, { checked: preference(name), onchange: ({ target }) => prefer(name, target.checked) });
  return panel(
    say.device,
    h(
      "div.row.fields",
      choice(
        "language",
        [
          ["de", "Deutsch"],
          ["en", "English"],
        ],
        () => location.reload(),
      ),
      choice(
        "theme",
        [
          ["light", say.light],
          ["dark", say.dark],
        ],
        (theme) => (document.documentElement.dataset.theme = theme),
      ),
      h("div.field.wide", toggle("blur", common.blur), toggle("shortcuts", say.shortcuts)),
    ),
  );
}
