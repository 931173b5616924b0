// Making, changing and revoking keys.
import { button, choices, dialog, field, formDialog, panel, select, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { callout, loaded, toast } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { number } from "../shell/language.js";
import { say } from "./phrases.js";

export function keyPanel({ api, session }) {
  const several = session.sites.length > 1;
  const keys = loaded(async () => {
    const [{ keys }, { filters }] = await Promise.all([api.get("keys"), api.get("filters")]);
    const headings = [
      say.name,
      say.role,
      ...(several ? [say.sites] : []),
      common.filter,
      common.approveBelow,
      common.rejectAbove,
      common.actions,
    ];
    const rows = keys.map((key) => [
      ...describe(key, several),
      key.revoked_at ? badge("", "lock", say.revoked) : buttons(key, filters),
    ]);
    return [
      keys.length > 0 ? table("records", say.keys, headings, rows) : h("p.muted", say.noKeys),
      h(
        "div",
        button("primary", say.newKey, () => create(filters)),
      ),
    ];
  });

  const buttons = (key, filters) =>
    h(
      "div.row",
      button("small", say.change, () => change(key, filters), { "aria-label": say.changeKey(key.name) }),
      button("small", say.revoke, () => revoke(key), { "aria-label": say.revokeKey(key.name) }),
    );

  function siteFields(ticked) {
    const boxes = choices(
      say.sites,
      session.sites.map((name) => [name, name]),
      ticked,
    );
    const note = h("p.small.muted", say.oneSiteNote, " ", session.me.sites.length === 0 && say.noSiteNote);
    return { element: several && [boxes, note], chosen: () => (several ? boxes.chosen() : ticked) };
  }

  function create(filters) {
    const sites = siteFields(several && api.site ? [api.site] : []);
    async function submit({ name, role, ...values }) {
      showSecret(await api.post("keys", { name, role, sites: sites.chosen(), ...options(values) }));
      keys.reload();
    }
    formDialog(
      say.newKey,
      h("button.primary", say.create),
      submit,
      field(say.name, h("input", { name: "name", required: true, maxlength: 100, autocomplete: "off" })),
      field(say.role, select({ name: "role" }, Object.entries(say.roles))),
      sites.element,
      optionFields({}, filters),
    );
  }

  function change(key, filters) {
    const sites = siteFields(key.sites);
    async function submit(values) {
      const moved = String(sites.chosen().toSorted()) !== String(key.sites);
      await api.send("PATCH", `keys/${key.id}`, {
        ...options(values),
        ...(moved && { sites: sites.chosen() }),
      });
      toast(common.saved);
      keys.reload();
    }
    const fields = [sites.element, optionFields(key, filters)];
    formDialog(say.changeKey(key.name), h("button.primary", common.save), submit, fields);
  }

  function revoke(key) {
    const submit = () => api.send("DELETE", `keys/${key.id}`).then(keys.reload);
    const own = key.id === session.me.id && callout("warn", "warning", say.revokeOwn);
    formDialog(
      say.revokeKey(key.name),
      h("button.reject", say.revoke),
      submit,
      h("p", say.revokeWarning),
      own,
    );
  }

  return panel(say.keys, keys);
}

function describe({ name, hint, role, sites, filter, approve_below, reject_above }, withSites) {
  const threshold = (value) => (value === null ? h("span.muted", say.off) : number(value));
  return [
    [foreign(name), " ", h("code.muted", `${hint}…`)],
    common.roles[role],
    ...(withSites ? [sites.join(", ") || h("span.muted", say.everySite)] : []),
    filter ? filterName(filter) : h("span.muted", say.defaultFilter),
    threshold(approve_below),
    threshold(reject_above),
  ];
}

function optionFields(key, filters) {
  const threshold = (name) =>
    h("input", { name, type: "number", min: 0, max: 1, step: "any", placeholder: say.off, value: key[name] });
  const offered = [["", say.defaultFilter], ...filters.map(({ name }) => [name, filterName(name)])];
  return [
    field(common.filter, select({ name: "filter" }, offered, key.filter)),
    h(
      "div.row.fields",
      field(common.approveBelow, threshold("approve_below")),
      field(common.rejectAbove, threshold("reject_above")),
    ),
    h("p.small.muted", say.thresholdsNote),
  ];
}

function options({ filter, approve_below, reject_above }) {
  const threshold = (text) => (text === "" ? null : Number(text));
  return {
    filter: filter || null,
    approve_below: threshold(approve_below),
    reject_above: threshold(reject_above),
  };
}

function showSecret({ name, secret }) {
  const copyable = h("input.secret", { readonly: true, value: secret, onfocus: () => copyable.select() });
  dialog(name, (close) => [
    field(say.secret, copyable),
    callout("warn", "lock", say.shownOnce),
    h("div.row.buttons", button("primary", common.close, close)),
  ]);
}
