// Working the queue one comment at a time.
import { fill, h } from "../parts/dom.js";
import { isFresh, markFresh } from "../parts/fresh.js";
import { icon } from "../parts/icons.js";
import { displayed } from "../parts/markup.js";
import { failure, loaded, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { score } from "../shell/language.js";
import { recall, remember } from "../shell/place.js";
import { preference } from "../shell/preferences.js";
import { reference } from "../shell/sites.js";
import { copiesCommand } from "../signals/copies.js";
import { commentCard, isVeiled } from "./comment-card.js";
import { surroundings } from "./context.js";
import { emptyQueue } from "./empty.js";
import { Hand } from "./hand.js";
import { keepAlive } from "./keep-alive.js";
import { askIfDecided } from "./overturn.js";
import { say } from "./phrases.js";
import { askForReason } from "./reject-dialog.js";
import { commandButton } from "./shortcuts.js";
import { undoCommand } from "./undo.js";
import { isWaiting } from "./waiting.js";

/** Of the screen, so that a few lines stay in sight. */
const SCROLLED_AT_ONCE = 0.6;

/** Gives `{element, commands, render}`. */
export function desk(context, narrowing, first) {
  const { api, outbox, signal } = context;
  const hand = new Hand(context, narrowing);
  const commands = deskCommands(context, hand, { render, readOn, seen: () => !isFresh(element) });
  const buttons = [
    commandButton("approve", commands.approve, [icon("check"), say.approve]),
    commandButton("reject", commands.reject, [icon("cross"), say.reject]),
    commandButton("", commands.skip),
    commandButton("", commands.undo),
    ...["previous", "next"].map((name) =>
      commandButton("quiet", commands[name], [icon(name), h("span.unseen", say[name])]),
    ),
  ];
  const obstacle = h("div", { hidden: true });
  const body = h("div.stack.reading");
  const aside = h("aside.card.surroundings", { "aria-label": say.surroundings });
  const spoken = h("p.unseen", { "aria-live": "polite" });
  const actions = h("div.actions", { role: "group", "aria-label": common.actions }, buttons);
  const element = h(
    "div.desk",
    h("article.card.case", { "aria-label": common.comment }, obstacle, body, actions),
    aside,
    spoken,
  );
  const whenChanged = rememberer();

  /** How far the end of the comment, its appeal or its notices lies behind the buttons or off the screen. */
  function outOfSight() {
    const end = [...body.querySelectorAll(".subject, .plea")].at(-1)?.getBoundingClientRect().bottom ?? 0;
    return Math.floor(end - Math.min(actions.getBoundingClientRect().top, innerHeight));
  }

  /** Show what has not been seen of the comment. Gives whether there was anything. */
  function readOn() {
    if (isVeiled(hand.current)) {
      commands.show.run();
    } else if (outOfSight() > 0) {
      scrollBy({ top: innerHeight * SCROLLED_AT_ONCE });
      markFresh(element);
    } else return false;
    toast(say.readFirst);
    return true;
  }

  function render() {
    const card = hand.current;
    const comment = card?.comment;
    for (const button of buttons) button.update();
    element.classList.toggle("idle", !card);
    whenChanged("obstacle", hand.obstacle?.message, () => {
      fill(obstacle, hand.obstacle && failure(hand.obstacle, () => hand.deal())).hidden = !hand.obstacle;
    });
    if (!card) {
      const state = [hand.dealt, hand.skipped.length, outbox.waiting.length];
      whenChanged("body", state, () =>
        fill(body, hand.dealt ? emptyQueue(context, hand) : h("p.muted", common.loading)),
      );
      whenChanged("aside", null, () => fill(aside));
      whenChanged("comment", hand.dealt, () => {
        fill(spoken, hand.dealt && say.done);
        if (hand.dealt) remember({ comment: null });
      });
      return;
    }
    const shown = [reference(comment), comment.revision, isVeiled(card)];
    const facts = [
      shown,
      preference("blur"),
      { ...comment, claim: hand.heldByOther(comment) && comment.claim.holder },
    ];
    whenChanged("body", [facts, outbox.sending(comment), card.newer?.revision, card.tokens.length], () =>
      fill(body, commentCard(card, hand, commands)),
    );
    whenChanged("aside", facts, () => {
      // After the decisions on their way, which the author's record should count.
      const load = () => outbox.flush().then(() => surroundings(api, comment, narrowing.filter));
      fill(aside, !comment.erased && loaded(load));
    });
    whenChanged("comment", shown, () => {
      markFresh(element);
      fill(spoken, speech(card));
      remember({ comment: { id: comment.id, site: comment.site } });
      context.backlog.refreshSoon();
      if (body.getBoundingClientRect().top < 0 || outOfSight() > 0) element.scrollIntoView();
    });
  }

  hand.addEventListener("change", render, { signal });
  outbox.addEventListener("change", render, { signal });
  outbox.addEventListener("answer", ({ detail }) => hand.answered(detail), { signal });
  keepAlive(hand, context.settings.claim_seconds, signal);
  const start = recall().comment ?? first;
  if (start && !outbox.sending(start)) hand.open(start);
  else hand.deal();
  render();
  return { element, commands: Object.values(commands), render };
}

function deskCommands(context, hand, { render, readOn, seen }) {
  const undo = undoCommand(context, hand.narrowing.filter, ({ comments: [first], unsent }) =>
    unsent ? hand.returnTo(first) : hand.open(first),
  );
  const onceSeen = (run) => () => seen() && !undo.running && run();

  const mayBecome = (status) => () => {
    const comment = hand.current?.comment;
    return Boolean(comment) && hand.mayDecide(comment) && (isWaiting(comment) || comment.status !== status);
  };

  function approve() {
    if (readOn()) return;
    askIfDecided([hand.current.comment], ([comment]) => hand.decide([comment], { action: "approve" }));
  }

  function reject() {
    askIfDecided([hand.current.comment], ([comment]) =>
      askForReason(
        context,
        [comment],
        (verdict) => hand.decide([comment], verdict),
        context.outbox.refusalOf(comment)?.verdict,
      ),
    );
  }

  const copies = copiesCommand(context, hand, (all) =>
    askForReason(context, all, (verdict) => hand.decide(all, verdict)),
  );

  function show() {
    if (hand.current.newer) return hand.catchUp();
    hand.current.revealed = true;
    render();
  }

  const hasCard = () => Boolean(hand.current);
  return {
    approve: { label: say.approve, keys: ["a"], run: onceSeen(approve), enabled: mayBecome("approved") },
    reject: {
      label: say.reject,
      help: say.rejectHelp,
      keys: ["r"],
      run: onceSeen(reject),
      enabled: mayBecome("rejected"),
    },
    rejectCopies: { ...copies, run: onceSeen(copies.run) },
    skip: {
      label: say.skip,
      help: say.skipHelp,
      keys: ["s"],
      run: onceSeen(() => hand.skip()),
      enabled: hasCard,
    },
    undo,
    next: { label: say.next, keys: ["j", "ArrowRight"], run: () => hand.move(1), enabled: hasCard },
    previous: {
      label: say.previous,
      keys: ["k", "ArrowLeft"],
      run: () => hand.move(-1),
      enabled: () => Boolean(hand.neighbour(-1)),
    },
    show: { label: say.showHelp, keys: ["v"], run: show, enabled: hasCard },
  };
}

function speech(card) {
  const { comment } = card;
  if (comment.erased) return say.gone;
  const text = isVeiled(card) ? say.blurred : h("span", { lang: "de" }, displayed(comment.text).text);
  return [`${common.statuses[comment.status]}, ${common.score} ${score(comment.score)}. `, text];
}

/** Draws a part only when its state has changed, so that renewing a claim keeps focus and selected text. */
function rememberer() {
  const drawn = new Map();
  return (part, state, draw) => {
    if (drawn.has(part) && drawn.get(part) === JSON.stringify(state)) return;
    drawn.set(part, JSON.stringify(state));
    draw();
  };
}
