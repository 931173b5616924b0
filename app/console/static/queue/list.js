// Searching the queue, and deciding many comments together.
import { commentText } from "../parts/blur.js";
import { button, checkbox } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { failure, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { badge, scoreMeter, statusBadge } from "../parts/scores.js";
import { score } from "../shell/language.js";
import { reference, siteLabel } from "../shell/sites.js";
import { byline, signals } from "./comment-card.js";
import { commentLink } from "./links.js";
import { say } from "./phrases.js";
import { askForReason } from "./reject-dialog.js";
import { commandButton } from "./shortcuts.js";
import { undoCommand } from "./undo.js";

const PAGE = 50;
const MOST_AT_ONCE = 1000;

/** Gives `{element, commands, render}`. Decided rows stay where they are, so that nothing shifts under the pointer. */
export function list(context, narrowing) {
  const { api, outbox, session, signal } = context;
  const rows = new Map();
  const items = h("ul.comment-list");
  const footer = h("div.list-footer", h("p.muted", common.loading));
  const count = h("span", { role: "status" });
  const everything = checkbox([h("span.unseen", say.selectAll), count], { onchange: selectAll });

  const selectable = () =>
    [...rows.values()]
      .filter(({ box, comment }) => !box.disabled && !outbox.sending(comment))
      .slice(0, MOST_AT_ONCE);
  const selected = () => selectable().filter(({ box }) => box.checked);
  const focused = () => [...rows.values()].findIndex(({ item }) => item.contains(document.activeElement));

  function selectAll() {
    const checked = selected().length < selectable().length;
    for (const { box } of selectable()) box.checked = checked;
    updateControls();
  }

  function decide(chosen, verdict) {
    for (const { box } of chosen) box.checked = false;
    outbox.decide(
      chosen.map(({ comment }) => comment),
      { ...verdict, filter: narrowing.filter },
    );
    chosen.forEach(draw);
    toast(say.decided[verdict.action](chosen.length));
  }

  function reject() {
    const chosen = selected();
    askForReason(chosen.length, (verdict) => decide(chosen, verdict));
  }

  function update(comments) {
    for (const comment of comments.filter((other) => rows.has(reference(other))))
      draw(Object.assign(rows.get(reference(comment)), { comment }));
    updateControls();
  }

  function draw({ comment, box, content }) {
    const holder = comment.claim?.holder;
    const held = holder && holder !== session.me.name;
    const sending = outbox.sending(comment);
    box.disabled = Boolean(held || comment.erased);
    const state = [
      siteLabel(api, comment),
      sending
        ? badge("", null, say.onItsWay[sending])
        : comment.status !== "pending" && statusBadge(comment.status),
      held && badge("", "lock", foreign(holder)),
    ];
    fill(content, h("div.row.small", byline(comment), state, signals(comment)), commentText(comment));
  }

  function addRow(comment) {
    const box = h("input", {
      type: "checkbox",
      "aria-label": say.select(comment.id),
      onchange: updateControls,
    });
    const content = h("div.stack.tight");
    const open = h("a.button.small.quiet", { href: commentLink(comment) }, say.open);
    const figure = h(
      "div.row-score",
      h("span.unseen", common.score),
      score(comment.score),
      scoreMeter(comment.score),
    );
    const row = {
      comment,
      box,
      content,
      open,
      item: h("li", { tabindex: -1 }, h("label", box), figure, content, open),
    };
    rows.set(reference(comment), row);
    draw(row);
    items.append(row.item);
  }

  async function load(cursor = undefined) {
    try {
      const page = await api.get("queue", { ...narrowing, limit: PAGE, cursor }, signal);
      for (const comment of page.comments) if (!rows.has(reference(comment))) addRow(comment);
      const more = page.next_cursor && button("", common.more, () => load(page.next_cursor));
      fill(footer, more, rows.size === 0 && h("p.muted", say.noMatch));
      updateControls();
    } catch (error) {
      if (!signal.aborted)
        fill(
          footer,
          failure(error, () => load(cursor)),
        );
    }
  }

  const any = () => selected().length > 0;
  const onRow = (act) => ({ run: () => act([...rows.values()][focused()]), enabled: () => focused() >= 0 });
  const step = (by) => ({ run: () => items.children[focused() + by]?.focus(), repeats: true });
  const commands = {
    approve: {
      label: say.approve,
      keys: ["a"],
      run: () => decide(selected(), { action: "approve" }),
      enabled: any,
    },
    reject: { label: say.reject, help: say.rejectHelp, keys: ["r"], run: reject, enabled: any },
    undo: undoCommand(context, narrowing.filter, update),
    next: { label: say.next, keys: ["j"], ...step(1) },
    previous: { label: say.previous, keys: ["k"], ...step(-1) },
    select: { label: say.selectRow, keys: ["x"], ...onRow(({ box }) => box.click()) },
    selectAll: { label: say.selectAll, keys: ["*"], run: selectAll },
    open: { label: say.open, keys: ["e"], ...onRow(({ open }) => open.click()) },
    show: {
      label: common.reveal,
      keys: ["v"],
      ...onRow(({ item }) => item.querySelector(".veil button")?.click()),
    },
  };
  const buttons = [
    commandButton("approve", commands.approve),
    commandButton("reject", commands.reject),
    commandButton("", commands.undo),
  ];

  function updateControls() {
    const chosen = selected().length;
    const all = chosen > 0 && chosen === selectable().length;
    Object.assign(everything.control, { checked: all, indeterminate: chosen > 0 && !all });
    fill(count, say.selected(chosen, rows.size));
    for (const element of buttons) element.update();
  }

  outbox.addEventListener("answer", ({ detail }) => update(detail), { signal });
  outbox.addEventListener("change", updateControls, { signal });
  updateControls();
  outbox.flush().then(() => load());
  const bar = h("div.row.apart.list-bar", everything, h("div.row", buttons));
  return {
    element: h("section.card.list", { "aria-label": say.modes.list }, bar, items, footer),
    commands: Object.values(commands),
    render: () => rows.forEach(draw),
  };
}
