// The comments before one moderator: those just seen, the current one, and the next few, already claimed.
import { tokensOfAllPassages } from "../parts/marks.js";
import { Problem } from "../shell/api.js";
import { idsBySite, reference } from "../shell/sites.js";
import { readContext } from "./context.js";
import { isGone, isWaiting } from "./waiting.js";

const AHEAD = 2;
const BEHIND = 10;
const MOST_SKIPPED = 200;

// One change of claims at a time, across hands, so that a new hand is dealt what the last one gave back.
let turn = Promise.resolve();

/**
 * Fires `change`. A card is `{comment, tokens, newer, edited}`: `newer` is a state that the moderator has not seen
 * yet, and `edited` says that its text has changed since it was dealt or shown.
 */
export class Hand extends EventTarget {
  cards = [];
  current = null;
  skipped = [];
  dealt = false;
  obstacle = null;
  #closed = false;
  // After a reload, a crash or a lost answer, the server may hold comments for this moderator that no hand knows.
  #mayHaveStrays = true;

  constructor({ api, outbox, session }, narrowing) {
    super();
    Object.assign(this, { api, outbox, narrowing, myName: session.me.name });
  }

  /** Whether the card still waits for this moderator's decision. */
  isOpen = ({ comment }) => isWaiting(comment) && this.mayDecide(comment);

  mayDecide = (comment) => !isGone(comment) && !this.outbox.sending(comment) && !this.heldByOther(comment);

  heldByOther = (comment) => Boolean(comment.claim) && comment.claim.holder !== this.myName;

  /** The card that many places from the current one; with none current, the last card is the previous one. */
  neighbour(step) {
    return this.cards[this.#position + step];
  }

  move(step) {
    const pastTheEnd = step > 0 && this.current && !this.isOpen(this.current);
    this.#show(this.neighbour(step) ?? (pastTheEnd ? this.#nextOpen() : this.current));
  }

  /** `comment` as the moderator saw it, whatever its card has become since. */
  decide(comments, verdict) {
    this.outbox.decide(comments, { ...verdict, filter: this.narrowing.filter });
    this.#show(this.#nextOpen());
  }

  skip() {
    const card = this.current;
    const next = this.#nextOpen();
    this.skipped = [...this.skipped, card.comment.id].slice(-MOST_SKIPPED);
    this.#drop([card]);
    this.#show(next);
  }

  takeBackSkipped() {
    this.skipped = [];
    return this.deal();
  }

  /** Show the state that the comment took on while it was being read. */
  catchUp() {
    this.#replace(this.current, this.current.newer);
    this.#show(this.current);
  }

  /** Like `open`, but without the server if the comment is still at hand. */
  returnTo(wanted) {
    const card = this.#find(wanted);
    return card ? this.#show(card) : this.open(wanted);
  }

  /** Make this comment the current one, and claim it if it is free. */
  open(wanted) {
    return this.#inTurn(async () => {
      const comment = await this.#claimOrRead(wanted);
      const card = this.#replace(this.#find(comment) ?? {}, comment);
      if (!this.cards.includes(card)) this.cards.splice(this.#position, 0, card);
      this.#show(card);
    });
  }

  /** Claim until the next few are at hand. */
  deal() {
    return this.#inTurn(async () => {
      const limit = AHEAD + 1 - this.cards.slice(this.#position).filter(this.isOpen).length;
      if (limit <= 0) return;
      const exclude = this.skipped;
      const { comments } = await this.api.post("queue/claims", { ...this.narrowing, limit, exclude });
      for (const comment of comments.filter((claimed) => !this.outbox.sending(claimed))) {
        const known = this.#find(comment);
        if (known === this.current) this.#notice(comment);
        else this.cards = [...this.cards.filter((card) => card !== known), this.#replace({}, comment)];
      }
      this.current ??= this.#nextOpen();
      this.dealt = true;
    });
  }

  /** Renew the claims, and learn what happened to their comments meanwhile. */
  renew() {
    return this.#inTurn(async () => {
      const shown = this.current;
      if (shown && !this.isOpen(shown) && !this.outbox.sending(shown.comment))
        this.#notice(await this.#claimOrRead(shown.comment));
      for (const [site, ids] of idsBySite(this.#claimed(this.cards))) {
        const body = { ids, filter: this.narrowing.filter };
        const { comments, lost } = await this.api.post("queue/claims/renew", body, { site });
        for (const comment of comments) this.#notice(comment);
        for (const id of lost)
          if (!this.outbox.sending({ id, site })) this.#notice(await this.#claimOrRead({ id, site }));
      }
      this.cards = this.cards.filter((card, index) => index <= this.#position || this.isOpen(card));
    });
  }

  /** Take in the server's answer to one of this moderator's decisions. */
  answered(comments) {
    for (const comment of comments) {
      const card = this.#find(comment);
      if (card === this.current && card.comment.text !== comment.text) card.newer = comment;
      else if (card) this.#replace(card, comment);
    }
    this.#changed();
  }

  /** Give every claim back now, and any that is still being dealt when it arrives. */
  close() {
    this.#closed = true;
    const released = this.#drop(this.cards);
    turn = turn.then(() => Promise.all([released, this.#drop(this.cards)]));
  }

  get #position() {
    return this.current ? this.cards.indexOf(this.current) : this.cards.length;
  }

  #find(wanted) {
    return this.cards.find(({ comment }) => reference(comment) === reference(wanted));
  }

  #nextOpen() {
    const others = [...this.cards.slice(this.#position + 1), ...this.cards.slice(0, this.#position)];
    return others.find(this.isOpen) ?? null;
  }

  #claimed(cards) {
    return cards.filter(this.isOpen).map(({ comment }) => comment);
  }

  /** An edit or a report can make a comment more urgent than those that were dealt before it. */
  #sortAhead() {
    const urgency = ({ comment }) =>
      this.narrowing.order === "priority" ? comment.priority : comment.threat;
    const isAhead = (card, index) => index > this.#position || (card.edited && card !== this.current);
    const ahead = this.cards.filter((card, index) => this.isOpen(card) && isAhead(card, index));
    const others = this.cards.filter((card) => !ahead.includes(card));
    this.cards = [...others, ...ahead.sort((a, b) => urgency(b) - urgency(a))];
  }

  #show(card) {
    if (this.current?.newer) this.#replace(this.current, this.current.newer);
    this.current = card;
    if (card) card.edited = false;
    // Only the next deal can tell an empty queue from a moderator who outran the last one.
    if (!card) this.dealt = false;
    this.#drop(this.cards.slice(0, Math.max(0, this.#position - BEHIND)));
    this.#changed();
    this.deal();
  }

  // The current text is never swapped under the moderator's eyes: their next key would decide what they have not read.
  #notice(comment) {
    const card = this.#find(comment);
    if (!card || this.outbox.sending(comment) || comment.revision < card.comment.revision) return;
    if (card === this.current && comment.revision > card.comment.revision) card.newer = comment;
    else this.#replace(card, comment);
  }

  #replace(card, comment) {
    const newText = card.comment?.text !== comment.text;
    Object.assign(card, { comment, newer: null }, newText && { tokens: [], edited: Boolean(card.comment) });
    if (newText && comment.text.trim()) this.#explain(card, comment.text);
    return card;
  }

  async #explain(card, text) {
    // Marks are a help: without them the comment can still be decided.
    const explanation = await this.api
      .post("explain", { text, filter: this.narrowing.filter })
      .catch(() => null);
    if (!explanation || card.comment.text !== text) return;
    card.tokens = tokensOfAllPassages(explanation);
    this.#changed();
  }

  async #claimOrRead({ id, site }) {
    const { filter } = this.narrowing;
    const { comments } = await this.api.post("queue/claims", { ids: [id], filter }, { site });
    return comments[0] ?? (await readContext(this.api, { id, site }, filter)).comment;
  }

  #drop(cards) {
    this.cards = this.cards.filter((card) => !cards.includes(card));
    return this.#release(this.#claimed(cards));
  }

  async #releaseStrays() {
    const { comments } = await this.api.get("queue/claims");
    await this.#release(comments.filter((comment) => !this.#find(comment) && !this.outbox.sending(comment)));
  }

  async #release(comments) {
    // If this fails, the claims expire by themselves.
    const release = ([site, ids]) =>
      this.api.post("queue/claims/release", { ids }, { site, keepalive: true });
    await Promise.allSettled(idsBySite(comments).map(release));
  }

  #inTurn(work) {
    turn = turn.then(async () => {
      if (this.#closed) return;
      try {
        if (this.#mayHaveStrays) await this.#releaseStrays();
        await work();
        this.obstacle = null;
      } catch (error) {
        if (!(error instanceof Problem)) reportError(error);
        else this.obstacle = error;
      }
      this.#mayHaveStrays = Boolean(this.obstacle);
      if (!this.#closed) this.#changed();
    });
    return turn;
  }

  #changed() {
    this.#sortAhead();
    this.dispatchEvent(new Event("change"));
  }
}
