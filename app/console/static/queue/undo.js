import { FRESH_MS } from "../parts/fresh.js";
import { cause, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { say } from "./phrases.js";

/**
 * The command that takes back this tab's latest decision. `restore` gets the outcome, if anything was undone.
 * Until it is through, `running` is true: the screen is about to change, so nothing else may be decided.
 */
export function undoCommand({ outbox }, filter, restore) {
  let started = 0;

  async function run() {
    if (command.running || Date.now() - started < FRESH_MS) return;
    started = Date.now();
    command.running = true;
    try {
      const outcome = await outbox.undo(filter);
      if (outcome.unsent) toast(say.takenBack(outcome.comments.length));
      else reportUndo(outcome);
      if (outcome.comments.length > 0) await restore(outcome);
    } catch (error) {
      toast(say.undoFailed, " ", cause(error));
    } finally {
      command.running = false;
    }
  }

  const command = { label: common.undo, help: say.undoHelp, keys: ["u"], run, enabled: () => outbox.canUndo };
  return command;
}

export function reportUndo({ comments, skipped }) {
  const left = skipped.length > 0 && ` ${say.undoSkipped(skipped.length)}`;
  toast(comments.length > 0 ? say.undone(comments.length) : say.nothingUndone, left);
}
