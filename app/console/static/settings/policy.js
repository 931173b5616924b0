// A site's policy, and who changed what in it.
import { spotCheckEditor } from "../learning/policy.js";
import { form, formDialog, panel, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { callout, loaded, toast } from "../parts/messages.js";
import { common, named } from "../parts/phrases.js";
import { houseRuleNames, houseRulesEditor } from "../rights/house-rules.js";
import { moment, number } from "../shell/language.js";
import { ruleNames, rulesEditor } from "../signals/rules.js";
import { queueEditor } from "./policy-queue.js";
import { say } from "./policy-phrases.js";

/** Each takes the policy and the view's context, and gives `{element, values}`: `values()` has its fields.
 * One that also gives `confirm` is asked before saving. */
const EDITORS = [queueEditor, houseRulesEditor, spotCheckEditor, rulesEditor];
const LOG_SHOWN = 20;

export function policyPanel(context) {
  const { api, session } = context;
  const path = `sites/${api.site}/policy`;
  let overtaken = false;

  const content = loaded(async () => {
    const [policy, { entries }] = await Promise.all([
      api.get(path),
      api.get(`${path}/log`, { limit: LOG_SHOWN }),
    ]);
    const editors = await Promise.all(EDITORS.map((editor) => editor(policy, context)));
    async function submit() {
      for (const { confirm } of editors) if (confirm && !(await confirm())) return;
      await review(policy, Object.assign({}, ...editors.map(({ values }) => values())));
    }
    return [
      overtaken &&
        h("div", { role: "alert" }, callout("warn", "warning", say.overtaken, say.overtakenDetail)),
      form(
        submit,
        editors.map(({ element }) => element),
        h("div", h("button.primary", say.save)),
      ),
      entries.length > 0 && h("details", { open: overtaken }, h("summary", say.log), logTable(entries)),
    ];
  });

  async function review(policy, values) {
    const save = () => put({ ...values, revision: policy.revision });
    const days = values.retention_days;
    if (days === null || days >= (policy.retention_days ?? Infinity)) return save();
    formDialog(say.retentionTitle, h("button.reject", say.erase), save, h("p", say.retentionWarning(days)));
  }

  async function put(policy) {
    try {
      await api.send("PUT", path, policy);
      overtaken = false;
      toast(common.saved);
    } catch (error) {
      if (error.status !== 409) throw error;
      overtaken = true;
    }
    await content.reload();
  }

  return panel(session.sites.length > 1 ? say.titleOf(api.site) : say.title, content);
}

function logTable(entries) {
  const rows = entries.flatMap(({ at, actor, changes }) =>
    changes.map(({ field, before, after }) => [
      named({ ...say.fields, ...houseRuleNames, ...ruleNames }, field),
      shown(before),
      shown(after),
      [foreign(actor), h("p.small.muted", moment(at))],
    ]),
  );
  return table("records", say.log, [say.what, say.before, say.after, say.who], rows);
}

const shown = (value) => foreign(inWords(value), 300);

function inWords(value) {
  if (value === null || value.length === 0) return "–";
  if (typeof value === "boolean") return value ? say.yes : say.no;
  if (typeof value === "number") return number(value);
  return typeof value === "string" ? value : Object.values(value).map(inWords).join(", ");
}
