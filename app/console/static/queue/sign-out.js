import { ask } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { say } from "./phrases.js";

/** Leaves nothing of this person's in the tab, and so asks first if decisions have not arrived. */
export async function signOut({ outbox, session }) {
  if (!outbox.obstacle) await outbox.flush();
  if (outbox.waiting.length > 0) {
    const answer = { value: true, classes: "reject", label: say.signOutAnyway };
    if (!(await ask(say.unsent(outbox.unsent), [answer], h("p", say.signOutLoses)))) return;
  }
  outbox.clear();
  session.signOut();
}
