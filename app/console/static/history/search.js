// Narrowing the log by person, comment and time.
import { checkbox, field } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { filled } from "../shell/api.js";
import { say } from "./phrases.js";

const MINUTE_MS = 60_000;

/** Gives `{element, values, narrowing}`: what the fields hold, and what that means to `GET /queue/log`. */
export function logSearch(initial, myName, changed) {
  const input = (name, attributes) => h("input", { name, value: initial.get(name), ...attributes });
  const actor = input("actor", { type: "search" });
  const mine = checkbox(say.mine, {
    checked: actor.value === myName,
    onchange: ({ target }) => (actor.value = target.checked ? myName : ""),
  });

  function onchange() {
    mine.control.checked = actor.value === myName;
    changed();
  }

  const element = h(
    "form.row.fields.toolbar",
    { role: "search", onchange, onsubmit: (event) => event.preventDefault() },
    field(say.who, actor),
    field(say.commentId, input("comment", { type: "search" })),
    field(say.since, input("since", { type: "datetime-local" }), "time"),
    field(say.until, input("until", { type: "datetime-local" }), "time"),
    mine,
  );
  const values = () => filled(Object.fromEntries(new FormData(element)));

  function narrowing() {
    const { since, until, ...others } = values();
    // The minute that is named as the last one counts in full.
    return { ...others, since: inUtc(since, 0), until: inUtc(until, MINUTE_MS) };
  }

  return { element, values, narrowing };
}

const inUtc = (localTime, later) => localTime && new Date(new Date(localTime).getTime() + later).toJSON();
