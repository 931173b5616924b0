// Decisions on their way to the server. The moderator never waits for one, so none may get lost: each is
// stored before it is sent, sent again until it is answered, and kept for another look if it is refused.
import { Problem } from "../shell/api.js";
import { lookUp } from "./lookup.js";

const STORED = "grauzone.outbox";
const RETRY_MS = 3000;
// Short, so that a moderator soon learns of a server that hangs.
const TIMEOUT_MS = 10_000;
const NOTHING = { comments: [], unchanged: [], skipped: [] };

const revisions = (comments) => comments.map(({ id, site, revision }) => ({ id, site, revision }));
const among = (comments, { id, site }) => comments.find((other) => other.id === id && other.site === site);
/** Whichever site has been picked since they were decided. */
const siteOf = ([{ site }, ...others]) => (others.every((other) => other.site === site) ? site : null);

/**
 * Fires `change`. Once the server has answered a decision, it fires `answer` with the comments as they now are,
 * and `applied` with `{action, count}` if any took it.
 */
export class Outbox extends EventTarget {
  /** Each `{by, verdict, comments, takenBack}`, oldest first. */
  waiting = [];
  /** Why the oldest waiting decision has not arrived. */
  obstacle = null;
  #refused = [];
  #applied = [];
  #sending = null;
  #retry;

  constructor(session) {
    super();
    const { waiting = [], refused = [] } = JSON.parse(sessionStorage.getItem(STORED)) ?? {};
    Object.assign(this, { session, api: session.api, waiting });
    this.#refused = refused;
    addEventListener("online", () => this.flush());
    addEventListener("beforeunload", (event) => this.waiting.length > 0 && event.preventDefault());
  }

  /** Each comment that one of this person's decisions did not reach, with the verdict and the cause, but never its text. */
  get refused() {
    return this.#refused.filter(this.#isOwn);
  }

  /** How many comments' decisions are on their way. */
  get unsent() {
    return this.waiting.flatMap(({ comments }) => comments).length;
  }

  get canUndo() {
    return [...this.#applied, ...this.#intended].some(this.#isOwn);
  }

  get #intended() {
    return this.waiting.filter(({ takenBack }) => !takenBack);
  }

  // A tab can pass from one person to the next.
  #isOwn = ({ by }) => by === this.session.me?.name;

  /** The action that is on its way for this comment, if any. */
  sending(comment) {
    return this.#intended.findLast(({ comments }) => among(comments, comment))?.verdict.action;
  }

  refusalOf(comment) {
    return among(this.refused, comment);
  }

  /** Decide `comments` at the revisions that the moderator saw. `verdict` is `{action, filter, reason, statement}`. */
  decide(comments, verdict) {
    this.waiting.push({ by: this.session.me.name, verdict, comments: revisions(comments) });
    this.dismiss(comments);
    return this.flush();
  }

  dismiss(comments) {
    this.#refused = this.#refused.filter((refusal) => !among(comments, refusal));
    this.#changed();
  }

  /** Forget all, sent or not. */
  clear() {
    Object.assign(this, { waiting: [], obstacle: null });
    this.#refused = [];
    this.#applied = [];
    this.#changed();
  }

  /** Take back their latest decision. Gives the server's outcome, or its comments and `unsent` if it had not arrived. */
  async undo(filter) {
    if (!this.obstacle) await this.flush();
    const unsent = this.#intended.findLast(this.#isOwn);
    if (unsent) return this.#takeBack(unsent);
    const latest = this.#applied.findLast(this.#isOwn);
    if (!latest) return NOTHING;
    try {
      const outcome = await this.#undo(latest.comments, filter);
      this.#applied = this.#applied.filter((decision) => decision !== latest);
      return outcome;
    } finally {
      this.#changed();
    }
  }

  /** Send what waits; done once all has arrived or an obstacle is met. */
  flush() {
    this.#sending ??= this.#sendAll().finally(() => (this.#sending = null));
    return this.#sending;
  }

  #takeBack(decision) {
    // Only the oldest has been tried, and may have arrived without its answer coming back.
    if (decision === this.waiting[0]) decision.takenBack = true;
    else this.waiting = this.waiting.filter((other) => other !== decision);
    this.#changed();
    return { ...NOTHING, comments: decision.comments, unsent: true };
  }

  async #undo(comments, filter) {
    if (comments.length === 0) return NOTHING;
    const options = { site: siteOf(comments), timeout: TIMEOUT_MS };
    return this.api.post("queue/decisions/undo", { comments: revisions(comments), filter }, options);
  }

  async #sendAll() {
    clearTimeout(this.#retry);
    while (this.waiting.length > 0) {
      const [decision] = this.waiting;
      const { takenBack } = decision;
      try {
        const outcome = await this.#send(decision);
        if (decision === this.waiting[0] && decision.takenBack === takenBack) this.#settle(decision, outcome);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return this.#tryLater(error);
      }
    }
  }

  async #send(decision) {
    const { verdict, comments, takenBack } = decision;
    const refuse = (why) => ({
      ...NOTHING,
      skipped: takenBack ? [] : comments.map((seen) => ({ ...seen, ...why })),
    });
    // Whoever signs in next must not sign for it.
    if (!this.#isOwn(decision)) return refuse({ cause: "signedOut" });
    try {
      if (takenBack) return await this.#undoIfArrived(decision);
      // Repeating is safe: the server ignores a decision that it has already applied.
      const options = { site: siteOf(comments), timeout: TIMEOUT_MS };
      return await this.api.post("queue/decisions", { ...verdict, comments }, options);
    } catch (error) {
      if (error.passing) throw error;
      return refuse(error.status === 401 ? { cause: "signedOut" } : { cause: "refused", problem: error });
    }
  }

  async #undoIfArrived({ by, verdict, comments }) {
    const arrived = (await lookUp(this.api, comments)).filter(
      (now) => now.decision?.by === by && now.revision === among(comments, now).revision + 1,
    );
    const undone = (await this.#undo(arrived, verdict.filter)).comments;
    // These are again what the moderator saw, so what they have decided of them since still holds.
    for (const seen of this.#intended.flatMap((later) => later.comments))
      seen.revision = among(undone, seen)?.revision ?? seen.revision;
    return { ...NOTHING, comments: undone };
  }

  #tryLater(obstacle) {
    if (this.waiting.length === 0) return;
    this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    const known = this.obstacle;
    this.obstacle = obstacle;
    if (!known) this.#changed();
  }

  #settle({ by, verdict, takenBack }, { comments, unchanged = [], skipped }) {
    this.waiting.shift();
    this.obstacle = null;
    // An entry even if nothing was applied, so that undoing this decision never takes back the one before it.
    if (!takenBack) this.#applied.push({ by, comments: revisions(comments) });
    for (const { comment, ...refusal } of skipped) {
      const other = refusal.cause === "claimed" ? comment.claim?.holder : comment?.decision?.by;
      this.#refused.push({ site: comment?.site, ...refusal, by, verdict, other, status: comment?.status });
    }
    const decided = [...comments, ...unchanged];
    this.#fire("answer", [...decided, ...skipped.map(({ comment }) => comment).filter(Boolean)]);
    if (decided.length > 0 && !takenBack) this.#fire("applied", { ...verdict, count: decided.length });
    this.#changed();
  }

  #changed() {
    sessionStorage.setItem(STORED, JSON.stringify({ waiting: this.waiting, refused: this.#refused }));
    this.#fire("change");
  }

  #fire(type, detail = null) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
