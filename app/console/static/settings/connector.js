// Connecting a WordPress, and how that connection does.
import { button, checkbox, field, formDialog, panel } from "../parts/controls.js";
import { address, fill, foreign, h } from "../parts/dom.js";
import { callout, cause, loaded, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { moment } from "../shell/language.js";
import { say } from "./connector-phrases.js";

const SAFE_ADDRESS = String.raw`https://.+|http://(localhost|127\.[\d.]+|\[::1\])([:\/].*)?`;

export function connectorPanel({ api }) {
  const { site } = api;
  const call = (method, path = "", body = undefined) => api.send(method, `connector${path}`, body, { site });

  const content = loaded(async () => {
    const connector = await call("GET");
    return connector.connected ? [describe(connector), actions(connector)] : invitation(connector);
  });

  const invitation = (connector) => [
    h("p.muted", say.lead),
    connector.waiting > 0 && h("div", badge("warn", "warning", say.waiting(connector.waiting))),
    h(
      "div",
      button("primary", say.connect, () => connect(connector)),
    ),
  ];

  const actions = (connector) =>
    h(
      "div.row",
      button("small", say.check, () => act("/check")),
      !connector.importing && button("small", say.bringHistory, () => act("/history")),
      button("small", say.change, () => connect(connector)),
      button("small", say.disconnect, disconnect),
    );

  async function act(path) {
    await call("POST", path).catch((error) => toast(common.failed, " ", inWords(error)));
    await content.reload();
  }

  function connect({ url, user }) {
    const refusal = h("div", { role: "alert" });
    async function submit({ history, ...access }) {
      fill(refusal);
      try {
        await call("PUT", "", { platform: "wordpress", ...access, history: Boolean(history) });
      } catch (error) {
        if (!say.causes[error.cause]) throw error;
        fill(refusal, callout("bad", "warning", say.notConnected, inWords(error)));
        return false;
      }
      await content.reload();
    }
    const input = (name, attributes) => h("input", { name, required: true, ...attributes });
    formDialog(
      say.connect,
      h("button.primary", say.checkAndConnect),
      submit,
      field(say.address, input("url", { type: "url", pattern: SAFE_ADDRESS, value: url })),
      field(say.user, input("user", { value: user, autocomplete: "off" })),
      field(say.password, input("password", { type: "password", autocomplete: "new-password" })),
      h("p.small.muted", say.passwordNote),
      checkbox(say.withHistory, { name: "history" }),
      refusal,
    );
  }

  function disconnect() {
    const submit = () => call("DELETE").then(content.reload);
    formDialog(say.disconnect, h("button.reject", say.disconnect), submit, h("p", say.disconnectWarning));
  }

  return panel("WordPress", content);
}

const inWords = (error) => say.causes[error.cause] ?? cause(error);

function describe({ url, user, failure, holds_new_comments: holds, last_success_at: success, ...counts }) {
  return [
    h("p", address(url), " · ", foreign(user)),
    failure && callout("bad", "warning", say.failing, say.causes[failure.cause]),
    !holds && callout("warn", "warning", holds === false ? say.holdsNot : say.holdsUnknown, say.howToHold),
    h(
      "div.row",
      badge(success && !failure ? "good" : "", null, success ? say.lastSuccess(moment(success)) : say.starting),
      badge("", null, say.waiting(counts.waiting)),
      (counts.importing || counts.imported > 0) &&
        badge("", null, (counts.importing ? say.importing : say.imported)(counts.imported)),
    ),
    h("p.small.muted", say.keyNote),
  ];
}
