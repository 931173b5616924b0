import { cause, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { say } from "./phrases.js";

/** The command that takes back this tab's latest decision. `restored` gets the comments, if there are any. */
export function undoCommand({ outbox }, filter, restored) {
  async function run() {
    try {
      const outcome = (await outbox.undo(filter)) ?? { comments: [], skipped: [] };
      reportUndo(outcome);
      if (outcome.comments.length > 0) restored(outcome.comments);
    } catch (error) {
      toast(say.undoFailed, " ", cause(error));
    }
  }
  return { label: common.undo, help: say.undoHelp, keys: ["u"], run, enabled: () => outbox.canUndo };
}

export function reportUndo({ comments, skipped }) {
  const left = skipped.length > 0 && ` ${say.undoSkipped(skipped.length)}`;
  toast(comments.length > 0 ? say.undone(comments.length) : say.nothingUndone, left);
}
