// Rejecting all pending copies of a text at once.
import { h } from "../parts/dom.js";
import { cause, toast } from "../parts/messages.js";
import { listLink } from "../queue/links.js";
import { commandButton } from "../queue/shortcuts.js";
import { say } from "./phrases.js";

const PAGE = 200;
const MOST_AT_ONCE = 1000;

/** `reject` gets the copies, in the order of their arrival. */
export function copiesCommand({ api, outbox }, hand, reject) {
  async function run() {
    const { comment } = hand.current;
    try {
      await outbox.flush();
      const copies = (await pendingCopies(api, comment)).filter((copy) => !hand.heldByOther(copy));
      if (copies.length === 0) toast(say.noCopies);
      else if (hand.current?.comment.id === comment.id) reject(copies);
    } catch (error) {
      toast(cause(error));
    }
  }
  const enabled = () => Boolean(hand.current?.comment.holds?.includes("repeat"));
  return { label: say.rejectCopies, keys: ["c"], run, enabled };
}

export const copiesControls = ({ id, site }, command) => [
  h("a", { href: listLink({ site, copies_of: id }) }, say.showCopies),
  commandButton("small", command),
];

async function pendingCopies(api, { id, site }) {
  const copies = [];
  let cursor;
  do {
    const page = await api.get("queue", { site, copies_of: id, order: "oldest", limit: PAGE, cursor });
    // Appeals and notices are listed too, and each needs an answer of its own.
    copies.push(...page.comments.filter(({ status, under_review }) => status === "pending" && !under_review));
    cursor = page.next_cursor;
  } while (cursor && copies.length < MOST_AT_ONCE);
  return copies.slice(0, MOST_AT_ONCE);
}
