// Adding a site, for an admin of the whole installation.
import { button, field, formDialog, panel } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { say } from "./phrases.js";

export function sitesPanel({ api, session }) {
  async function submit({ name }) {
    await api.post("sites", { name });
    session.sites.push(name);
    session.pick(name);
  }
  const name = () =>
    h("input", { name: "name", required: true, pattern: "[a-z0-9][a-z0-9._\\-]{0,62}", autocomplete: "off" });
  const ask = () =>
    formDialog(
      say.newSite,
      h("button.primary", say.addSite),
      submit,
      field(say.name, name()),
      h("p.small.muted", say.siteNameNote),
    );
  return panel(say.sites, h("p.muted", say.sitesLead), h("div", button("", say.newSite, ask)));
}
