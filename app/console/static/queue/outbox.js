// Decisions on their way to the server. The moderator never waits for one, so none may get lost: each is
// stored before it is sent, sent again until it is answered, and kept for another look if it is refused.
import { Problem } from "../shell/api.js";

const STORED = "grauzone.outbox";
const RETRY_MS = 3000;
// Short, so that a moderator soon learns of a server that hangs.
const TIMEOUT_MS = 10_000;

/** Fires `change`, and `answer` with the comments as they now are once the server has answered a decision. */
export class Outbox extends EventTarget {
  /** Bodies for POST /queue/decisions, oldest first. */
  waiting = [];
  /** Each comment that a decision did not reach, with the verdict and the cause, but never its text. */
  refused = [];
  /** Why the oldest waiting decision has not arrived. */
  obstacle = null;
  #applied = [];
  #sending = null;
  #retry;

  constructor(api) {
    super();
    this.api = api;
    Object.assign(this, JSON.parse(sessionStorage.getItem(STORED)));
    addEventListener("online", () => this.flush());
    addEventListener("beforeunload", (event) => this.waiting.length > 0 && event.preventDefault());
  }

  get canUndo() {
    return this.waiting.length + this.#applied.length > 0;
  }

  /** The action that is on its way for this comment, if any. */
  sending(id) {
    return this.waiting.findLast(({ comments }) => comments.some((comment) => comment.id === id))?.action;
  }

  /** Decide `comments` at the revisions that the moderator saw. `verdict` is `{action, filter, reason, statement}`. */
  decide(comments, verdict) {
    this.waiting.push({ ...verdict, comments: comments.map(({ id, revision }) => ({ id, revision })) });
    this.dismiss(comments.map(({ id }) => id));
    return this.flush();
  }

  dismiss(ids) {
    this.refused = this.refused.filter(({ id }) => !ids.includes(id));
    this.#changed();
  }

  /** Take back this tab's latest decision, and give the server's outcome, or null if there is none. */
  async undo(filter) {
    await this.flush();
    if (this.obstacle) throw this.obstacle;
    const comments = this.#applied.pop();
    if (!comments) return null;
    try {
      return comments.length ? await this.api.post("queue/decisions/undo", { comments, filter }) : null;
    } catch (error) {
      this.#applied.push(comments);
      throw error;
    } finally {
      this.#changed();
    }
  }

  /** Send what waits; done once all has arrived or an obstacle is met. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  async #sendAll() {
    clearTimeout(this.#retry);
    while (this.waiting.length > 0) {
      const [decision] = this.waiting;
      let outcome;
      try {
        // Repeating is safe: the server ignores a decision that it has already applied.
        outcome = await this.api.post("queue/decisions", decision, { timeout: TIMEOUT_MS });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.passing) return this.#tryLater(error);
        const skipped = decision.comments.map(({ id }) => ({ id, cause: "refused", detail: error.message }));
        outcome = { comments: [], skipped };
      }
      this.#settle(decision, outcome);
    }
  }

  #tryLater(obstacle) {
    this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const known = this.obstacle;
    this.obstacle = obstacle;
    if (!known) this.#changed();
  }

  #settle({ comments: _, ...verdict }, { comments, skipped }) {
    this.waiting.shift();
    this.obstacle = null;
    // An entry even if nothing was applied, so that undoing this decision never takes back the one before it.
    this.#applied.push(comments.map(({ id, revision }) => ({ id, revision })));
    for (const { id, cause, detail, comment } of skipped) {
      const by = comment?.status === "pending" ? comment.claim?.holder : comment?.decision?.by;
      this.refused.push({ id, verdict, cause, detail, by, status: comment?.status });
    }
    const current = [...comments, ...skipped.map(({ comment }) => comment).filter(Boolean)];
    this.dispatchEvent(new CustomEvent("answer", { detail: current }));
    this.#changed();
  }

  #changed() {
    sessionStorage.setItem(STORED, JSON.stringify({ waiting: this.waiting, refused: this.refused }));
    this.dispatchEvent(new Event("change"));
  }
}
