import { field, form } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { callout } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { say } from "./phrases.js";

export function signInView({ session }) {
  const objection = session.refused ? say.refusedKey : session.me && say.clientKey;
  return h(
    "section.card.stack.narrow",
    h("div.stack.tight", h("h1", common.signIn), h("p.muted", say.signInLead)),
    objection && h("div", { role: "alert" }, callout("bad", "lock", objection)),
    form(
      ({ key }) => session.signIn(key),
      field(
        say.key,
        h("input", { name: "key", type: "password", required: true, autocomplete: "current-password" }),
      ),
      h("button.primary", common.signIn),
    ),
    h("div.stack.tight", h("p.muted.small", say.noKey), keyCommand("moderator")),
  );
}

/** How to make a key without having one. */
export const keyCommand = (role) => [
  h("pre", `uv run grauzone keys create NAME --role ${role}`),
  h("p.muted.small", say.underDocker(h("code", "docker compose exec grauzone"), h("code", "uv run"))),
];
