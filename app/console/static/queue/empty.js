// What the desk shows when it has no comment.
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { say } from "./phrases.js";

export function emptyQueue({ api }, hand) {
  return loaded(async () => {
    const { comments } = await api.get("queue", { status: "all", order: "newest", limit: 1 });
    if (comments.length === 0) return firstComment();
    const skipped = hand.skipped.length;
    return h(
      "div.stack.tight.empty",
      h("h2", say.done),
      h("p.muted", say.doneDetail),
      skipped > 0 &&
        h(
          "p",
          button("", say.takeBackSkipped(skipped), () => hand.takeBackSkipped()),
        ),
    );
  });
}

function firstComment() {
  const command = [
    `curl ${new URL("queue/comments", location.href)} \\`,
    `  -H "Authorization: Bearer $KEY" -H "Content-Type: application/json" \\`,
    `  -d '{"id": "1", "text": "Mein erster Kommentar"}'`,
  ];
  return h(
    "div.stack.empty",
    h("div.stack.tight", h("h2", say.noComments), h("p.muted", say.noCommentsDetail)),
    h("pre", command.join("\n")),
  );
}
