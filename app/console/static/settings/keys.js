// Making, changing and revoking keys.
import { amountInput } from "../parts/amounts.js";
import { button, choices, dialog, field, formDialog, panel, select, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { callout, cause, loaded, toast } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { exactly } from "../shell/language.js";
import { keyCommand } from "../shell/sign-in.js";
import { say } from "./phrases.js";
import { confirmThresholds } from "./thresholds.js";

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
      button("small", say.change, () => reread(key).then((now) => change(now, filters), report), {
        "aria-label": say.changeKey(key.name),
      }),
      button("small", say.revoke, () => revoke(key).catch(report), { "aria-label": say.revokeKey(key.name) }),
    );

  function siteFields(ticked) {
    const boxes = choices(
      say.sites,
      session.sites.map((name) => [name, name]),
      ticked,
      "sites",
    );
    const note = h("p.small.muted", say.oneSiteNote, " ", session.me.sites.length === 0 && say.noSiteNote);
    return { element: several && [boxes, note], chosen: () => (several ? boxes.chosen() : ticked) };
  }

  const reread = async ({ id }) => (await api.get("keys")).keys.find((key) => key.id === id);
  const report = (error) => toast(common.failed, " ", cause(error));

  function create(filters) {
    const sites = siteFields(several && api.site ? [api.site] : []);
    const options = optionFields({}, filters);
    async function submit({ name, role }) {
      const key = { name, role, sites: sites.chosen(), ...options.values() };
      const site = key.sites[0] ?? api.site;
      if (!(await confirmThresholds(api, site, {}, key))) return false;
      showSecret(await api.post("keys", key));
      keys.reload();
    }
    formDialog(
      say.newKey,
      h("button.primary", say.create),
      submit,
      field(say.name, h("input", { name: "name", required: true, maxlength: 100, autocomplete: "off" })),
      field(say.role, select({ name: "role" }, Object.entries(say.roles))),
      sites.element,
      options.element,
    );
  }

  function change(key, filters, overtaken = false) {
    const sites = siteFields(key.sites);
    const options = optionFields(key, filters);
    async function submit() {
      const wanted = { sites: sites.chosen().toSorted(), ...options.values() };
      if (!(await confirmThresholds(api, wanted.sites[0] ?? api.site, key, wanted))) return false;
      const now = await reread(key);
      if (JSON.stringify(now) === JSON.stringify(key)) {
        const changes = Object.entries(wanted).filter(([name, value]) => String(value) !== String(key[name]));
        await api.send("PATCH", `keys/${key.id}`, Object.fromEntries(changes));
        toast(common.saved);
      } else change(now, filters, true);
      keys.reload();
    }
    formDialog(
      say.changeKey(key.name),
      h("button.primary", common.save),
      submit,
      overtaken &&
        h("div", { role: "alert" }, callout("warn", "warning", say.overtaken, say.overtakenDetail)),
      sites.element,
      options.element,
    );
  }

  async function revoke(key) {
    const others = [session.me, ...(await api.get("keys")).keys].filter(({ id }) => id !== key.id);
    const isLastAdmin = key.role === "admin" && !others.some((other) => standsIn(other, key));
    formDialog(
      say.revokeKey(key.name),
      h("button.reject", say.revoke),
      () => api.send("DELETE", `keys/${key.id}`).then(keys.reload),
      h("p", say.revokeWarning),
      key.id === session.me.id && callout("warn", "warning", say.revokeOwn),
      isLastAdmin && [callout("bad", "warning", say.lastAdmin, say.lastAdminDetail), keyCommand("admin")],
    );
  }

  return panel(say.keys, keys);
}

function describe({ name, hint, role, sites, filter, approve_below, reject_above }, withSites) {
  const threshold = (value) => (value === null ? h("span.muted", say.off) : exactly(value));
  return [
    [foreign(name), " ", h("code.muted", `${hint}…`)],
    common.roles[role],
    ...(withSites ? [sites.join(", ") || h("span.muted", say.everySite)] : []),
    filter ? filterName(filter) : h("span.muted", say.defaultFilter),
    threshold(approve_below),
    threshold(reject_above),
  ];
}

/** Whether `other` can run all that the admin key `key` does. No sites means all of them. */
const standsIn = (other, key) =>
  other.role === "admin" &&
  !other.revoked_at &&
  (other.sites.length === 0 ||
    (key.sites.length > 0 && key.sites.every((site) => other.sites.includes(site))));

function optionFields(key, filters) {
  const threshold = (name) => amountInput(key[name], { name, most: 1, placeholder: say.off });
  const [below, above] = ["approve_below", "reject_above"].map(threshold);
  // The key's own stays on offer even if it is gone, so that saving never drops it unnoticed.
  const names = new Set([...filters.map(({ name }) => name), key.filter].filter(Boolean));
  const offered = [["", say.defaultFilter], ...[...names].map((name) => [name, filterName(name)])];
  const filter = select({ name: "filter" }, offered, key.filter);
  return {
    element: [
      field(common.filter, filter),
      h("div.row.fields", field(common.approveBelow, below), field(common.rejectAbove, above)),
      h("p.small.muted", say.thresholdsNote),
    ],
    values: () => ({
      filter: filter.value || null,
      approve_below: below.amount(),
      reject_above: above.amount(),
    }),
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
