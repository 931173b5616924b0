// The webhook's address, and the deliveries that failed.
import { button, field, form, formDialog, panel, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { callout, cause, loaded, toast } from "../parts/messages.js";
import { common, named } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { commentLink } from "../queue/links.js";
import { moment, number } from "../shell/language.js";
import { say } from "./phrases.js";

const FAILURES_SHOWN = 50;

export function webhookPanel({ api }) {
  const content = loaded(async (reload) => {
    const [webhook, { failures }] = await Promise.all([
      api.get("queue/webhook"),
      api.get("queue/webhook/failures", { limit: FAILURES_SHOWN }),
    ]);
    if (!webhook.url) return addressForm(webhook);
    return [
      webhook.disabled && callout("bad", "warning", say.disabled, say.disabledDetail),
      addressForm(webhook),
      h("details", h("summary", say.signingSecret), h("pre", webhook.secret)),
      h(
        "div.row",
        badge("", null, say.waiting(webhook.waiting)),
        webhook.failing > 0
          ? badge("bad", "warning", say.failing(webhook.failing))
          : badge("good", "check", say.failing(0)),
        button("small", say.refresh, reload),
        failures.length > 0 && button("small", say.replayAll, () => replay()),
      ),
      failures.length > 0 && failureTable(failures),
      webhook.failing > FAILURES_SHOWN && h("p.small.muted", say.firstOf(FAILURES_SHOWN, webhook.failing)),
    ];
  });

  function addressForm(webhook) {
    async function save({ url }) {
      await api.send("PUT", "queue/webhook", { url });
      toast(common.saved);
      await content.reload();
    }
    const input = h("input", {
      name: "url",
      type: "url",
      required: true,
      value: webhook.url,
      placeholder: "https://",
    });
    const buttons = [h("button.primary", common.save), webhook.url && button("", say.remove, remove)];
    return form(save, h("div.row.fields", field(say.address, input, "wide"), buttons));
  }

  function remove() {
    const submit = () => api.send("DELETE", "queue/webhook").then(content.reload);
    formDialog(say.removeWebhook, h("button.reject", say.remove), submit, h("p", say.removeWarning));
  }

  async function replay(events = undefined) {
    await api.post("queue/webhook/replay", { events }).then(
      ({ replayed }) => toast(say.replayed(replayed)),
      (error) => toast(common.failed, " ", cause(error)),
    );
    await content.reload();
  }

  function failureTable(failures) {
    const row = ({ event, comment, status, error, attempts, next_attempt_at }) => [
      [
        h("a", { href: commentLink({ id: comment, site: api.site }) }, foreign(comment)),
        h("p.small.muted", named(common.statuses, status)),
      ],
      h("bdi", { lang: "en" }, error),
      number(attempts),
      next_attempt_at ? moment(next_attempt_at) : say.givenUp,
      button("small", say.replay, () => replay([event])),
    ];
    return table(
      "records",
      say.failures,
      [common.comment, say.error, say.attempts, say.nextAttempt, common.actions],
      failures.map(row),
    );
  }

  return panel(say.webhook, h("p.muted", say.webhookLead), content);
}
