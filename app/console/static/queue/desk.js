// Working the queue one comment at a time.
import { fill, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { failure, loaded, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { score } from "../shell/language.js";
import { reference } from "../shell/sites.js";
import { commentCard, isVeiled } from "./comment-card.js";
import { surroundings } from "./context.js";
import { emptyQueue } from "./empty.js";
import { Hand } from "./hand.js";
import { keepAlive } from "./keep-alive.js";
import { say } from "./phrases.js";
import { askForReason } from "./reject-dialog.js";
import { commandButton } from "./shortcuts.js";
import { undoCommand } from "./undo.js";

/** Gives `{element, commands, render}`. */
export function desk(context, narrowing, first) {
  const { api, outbox, signal } = context;
  const hand = new Hand(context, narrowing);
  const commands = deskCommands(context, hand, render);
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
      whenChanged("aside", null, () => fill(spoken, hand.dealt && say.done));
      return;
    }
    const state = [
      reference(comment),
      comment.revision,
      hand.mayDecide(comment),
      card.newer,
      card.tokens.length,
      isVeiled(card),
    ];
    whenChanged("body", state, () => fill(body, commentCard(card, hand, commands.show.run)));
    whenChanged("aside", [reference(comment), comment.revision, isVeiled(card)], () => {
      // After the decisions on their way, which the author's record should count.
      fill(
        aside,
        !comment.erased &&
          loaded(() => outbox.flush().then(() => surroundings(api, comment, narrowing.filter))),
      );
      fill(spoken, speech(card));
      context.backlog.refreshSoon();
      if (body.getBoundingClientRect().top < 0) element.scrollIntoView();
    });
  }

  hand.addEventListener("change", render, { signal });
  outbox.addEventListener("change", render, { signal });
  outbox.addEventListener("answer", ({ detail }) => hand.answered(detail), { signal });
  keepAlive(hand, context.settings.claim_seconds, signal);
  if (first === null) hand.deal();
  else hand.open(first);
  render();
  return { element, commands: Object.values(commands), render };
}

function deskCommands(context, hand, render) {
  const mayBecome = (status) => () =>
    Boolean(hand.current) && hand.mayDecide(hand.current.comment) && hand.current.comment.status !== status;

  function decide(card, verdict) {
    hand.decide(card, verdict);
    toast(say.decided[verdict.action](1));
  }

  function reject() {
    const card = hand.current;
    const refusal = context.outbox.refusalOf(card.comment);
    askForReason(1, (verdict) => decide(card, verdict), refusal?.verdict);
  }

  function show() {
    if (hand.current.newer) return hand.catchUp();
    hand.current.revealed = true;
    render();
  }

  const approve = () => decide(hand.current, { action: "approve" });
  const hasCard = () => Boolean(hand.current);
  return {
    approve: { label: say.approve, keys: ["a"], run: approve, enabled: mayBecome("approved") },
    reject: {
      label: say.reject,
      help: say.rejectHelp,
      keys: ["r"],
      run: reject,
      enabled: mayBecome("rejected"),
    },
    skip: { label: say.skip, help: say.skipHelp, keys: ["s"], run: () => hand.skip(), enabled: hasCard },
    undo: undoCommand(context, hand.narrowing.filter, ([first]) => hand.open(first)),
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
  const text = isVeiled(card) ? say.blurred : h("span", { lang: "de" }, comment.text);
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
