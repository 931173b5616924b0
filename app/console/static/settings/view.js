// The Settings view: this device's preferences, and for admins the policy, keys, webhook and sites.
import { checkbox, field, heading, panel, select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { prefer, preference } from "../shell/preferences.js";
import { askForSite } from "../shell/sites.js";
import { marksPanel } from "../signals/marks.js";
import { connectorPanel } from "./connector.js";
import { keyPanel } from "./keys.js";
import { say } from "./phrases.js";
import { policyPanel } from "./policy.js";
import { sitesPanel } from "./sites.js";
import { webhookPanel } from "./webhook.js";

export const settingsView = (context) => [
  heading(say.title),
  devicePanel(),
  context.session.me && context.api.site !== null && marksPanel(context),
  context.session.me?.role === "admin" ? adminPanels(context) : h("p.muted", say.adminsOnly),
];

const PANELS_OF_ONE_SITE = [connectorPanel, policyPanel, webhookPanel];

const adminPanels = (context) => [
  keyPanel(context),
  context.api.site === null ? askForSite(context.session) : PANELS_OF_ONE_SITE.map((build) => build(context)),
  context.session.me.sites.length === 0 && sitesPanel(context),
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
