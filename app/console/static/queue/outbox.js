// Decisions on their way to the server. The moderator never waits for one, so none may get lost: each is
// stored before it is sent, sent again until it is answered, and kept for another look if it is refused.
import { Problem } from "../shell/api.js";

const STORED = "grauzone.outbox";
const RETRY_MS = 3000;
// Short, so that a moderator soon learns of a server that hangs.
const TIMEOUT_MS = 10_000;

const revisions = (comments) => comments.map(({ id, site, revision }) => ({ id, site, revision }));
const isAmong = (comments, { id, site }) => comments.some((other) => other.id === id && other.site === site);
/** Whichever site has been picked since they were decided. */
const siteOf = ([{ site }, ...others]) => (others.every((other) => other.site === site) ? site : null);

/** Fires `change`, and `answer` with the comments as they now are once the server has answered a decision. */
export class Outbox extends EventTarget {
  /** Each `{by, verdict, comments}`, oldest first. */
  waiting = [];
  /** Each comment that a decision did not reach, with the verdict and the cause, but never its text. */
  refused = [];
  /** Why the oldest waiting decision has not arrived. */
  obstacle = null;
  #applied = [];
  #sending = null;
  #retry;

  constructor(session) {
    super();
    Object.assign(this, { session, api: session.api }, JSON.parse(sessionStorage.getItem(STORED)));
    addEventListener("online", () => this.flush());
    addEventListener("beforeunload", (event) => this.waiting.length > 0 && event.preventDefault());
  }

  get canUndo() {
    return this.waiting.length > 0 || this.#own.length > 0;
  }

  /** What the person who is signed in has decided in this tab, oldest first. */
  get #own() {
    return this.#applied.filter(({ by }) => by === this.session.me?.name);
  }

  /** The action that is on its way for this comment, if any. */
  sending(comment) {
    return this.waiting.findLast(({ comments }) => isAmong(comments, comment))?.verdict.action;
  }

  refusalOf(comment) {
    return this.refused.find((refusal) => isAmong([refusal], comment));
  }

  /** Decide `comments` at the revisions that the moderator saw. `verdict` is `{action, filter, reason, statement}`. */
  decide(comments, verdict) {
    this.waiting.push({ by: this.session.me.name, verdict, comments: revisions(comments) });
    this.dismiss(comments);
    return this.flush();
  }

  dismiss(comments) {
    this.refused = this.refused.filter((refusal) => !isAmong(comments, refusal));
    this.#changed();
  }

  /** Take back their latest decision, and give the server's outcome, or null if there is none. */
  async undo(filter) {
    await this.flush();
    if (this.obstacle) throw this.obstacle;
    const latest = this.#own.at(-1);
    if (!latest) return null;
    this.#applied = this.#applied.filter((decision) => decision !== latest);
    const { comments } = latest;
    try {
      if (comments.length === 0) return null;
      return await this.api.post("queue/decisions/undo", { comments, filter }, { site: siteOf(comments) });
    } catch (error) {
      this.#applied.push(latest);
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
      try {
        this.#settle(decision, await this.#send(decision));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return this.#tryLater(error);
      }
    }
  }

  async #send({ by, verdict, comments }) {
    const refuse = (why) => ({ comments: [], skipped: comments.map((seen) => ({ ...seen, ...why })) });
    // Whoever signs in next must not sign for it unasked.
    if (by !== this.session.me?.name) return refuse({ cause: "signedOut" });
    try {
      // Repeating is safe: the server ignores a decision that it has already applied.
      const options = { site: siteOf(comments), timeout: TIMEOUT_MS };
      return await this.api.post("queue/decisions", { ...verdict, comments }, options);
    } catch (error) {
      if (error.passing) throw error;
      return refuse(
        error.status === 401 ? { cause: "signedOut" } : { cause: "refused", detail: error.message },
      );
    }
  }

  #tryLater(obstacle) {
    this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const known = this.obstacle;
    this.obstacle = obstacle;
    if (!known) this.#changed();
  }

  #settle({ by, verdict }, { comments, skipped }) {
    this.waiting.shift();
    this.obstacle = null;
    // An entry even if nothing was applied, so that undoing this decision never takes back the one before it.
    this.#applied.push({ by, comments: revisions(comments) });
    for (const { comment, ...refusal } of skipped) {
      const other = comment?.status === "pending" ? comment.claim?.holder : comment?.decision?.by;
      this.refused.push({ site: comment?.site, ...refusal, verdict, by: other, status: comment?.status });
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
