// Searching the queue, and deciding many comments together.
import { commentText } from "../parts/blur.js";
import { button, checkbox } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { isFresh, markFresh } from "../parts/fresh.js";
import { failure, toast } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { badge, scoreMeter, statusBadge } from "../parts/scores.js";
import { score } from "../shell/language.js";
import { recall, remember } from "../shell/place.js";
import { reference, siteLabel } from "../shell/sites.js";
import { badges, byline } from "./comment-card.js";
import { commentLink } from "./links.js";
import { lookUp } from "./lookup.js";
import { askIfDecided } from "./overturn.js";
import { say } from "./phrases.js";
import { askForReason } from "./reject-dialog.js";
import { commandButton } from "./shortcuts.js";
import { undoCommand } from "./undo.js";
import { isGone, isWaiting } from "./waiting.js";

const PAGE = 50;
const MOST_AT_ONCE = 1000;
const REFRESH_MS = 20_000;

/** A comment as it was seen: no selection carries over to a newer revision. */
const asSeen = (comment) => `${reference(comment)} ${comment.revision}`;

/** Gives `{element, commands, render}`. Decided rows stay where they are, so that nothing shifts under the pointer. */
export function list(context, narrowing) {
  const { api, outbox, session, signal } = context;
  const rows = new Map();
  const items = h("ul.comment-list");
  const footer = h("div.list-footer", h("p.muted", common.loading));
  const count = h("span", { role: "status" });
  const everything = checkbox([h("span.unseen", say.selectAll), count], { onchange: selectAll });
  const place = recall();
  let matches = null;

  const stillMatches = ({ comment }) =>
    narrowing.status === "pending" ? isWaiting(comment) : ["all", comment.status].includes(narrowing.status);
  const selectable = () => [...rows.values()].filter(({ box }) => !box.disabled);
  const matching = () => selectable().filter(stillMatches).slice(0, MOST_AT_ONCE);
  const selected = () =>
    selectable()
      .filter(({ box }) => box.checked)
      .slice(0, MOST_AT_ONCE);
  const allSelected = () => selected().length > 0 && matching().every(({ box }) => box.checked);
  const focused = () => [...rows.values()].findIndex(({ item }) => item.contains(document.activeElement));

  function selectAll() {
    const chosen = new Set(allSelected() ? [] : matching());
    for (const row of selectable()) row.box.checked = chosen.has(row);
    onSelection();
  }

  function onSelection() {
    remember({ selected: selected().map(({ comment }) => asSeen(comment)) });
    updateControls();
  }

  function decide(comments, verdict) {
    for (const { box } of selected()) box.checked = false;
    outbox.decide(comments, { ...verdict, filter: narrowing.filter });
    onSelection();
  }

  function withSelected(act) {
    if (isFresh(items) || commands.undo.running) return;
    askIfDecided(
      selected().map(({ comment }) => comment),
      act,
    );
  }

  function approve() {
    const veils = selected().flatMap(({ item }) => item.querySelector(".veil button") ?? []);
    if (veils.length === 0) return withSelected((comments) => decide(comments, { action: "approve" }));
    for (const reveal of veils.reverse()) reveal.click();
    markFresh(items);
    toast(say.readFirst);
  }

  const reject = () =>
    withSelected((comments) => askForReason(context, comments, (verdict) => decide(comments, verdict)));

  function update(comments) {
    for (const comment of comments) {
      const row = rows.get(reference(comment));
      if (!row || comment.revision < row.comment.revision) continue;
      if (comment.revision > row.comment.revision) row.box.checked = false;
      if (comment.text !== row.comment.text) markFresh(items);
      row.comment = comment;
    }
    drawChanged();
  }

  // Only those, so that a text that was revealed or selected stays so.
  function drawChanged() {
    for (const row of rows.values()) if (row.drawn !== stateOf(row.comment)) draw(row);
    updateControls();
  }

  const stateOf = (comment) =>
    JSON.stringify([{ ...comment, claim: comment.claim?.holder }, outbox.sending(comment)]);

  /** Learn of colleagues' claims and decisions, and of edits and reports. */
  async function refresh() {
    if (document.hidden) return;
    const shown = [...rows.values()].slice(-MOST_AT_ONCE).map(({ comment }) => comment);
    // If this fails, the server still refuses any decision on a row that is out of date.
    update(await lookUp(api, shown, narrowing.filter).catch(() => []));
  }

  function draw(row) {
    const { comment, box, content } = row;
    row.drawn = stateOf(comment);
    const holder = comment.claim?.holder;
    const held = holder && holder !== session.me.name;
    const sending = outbox.sending(comment);
    box.disabled = Boolean(held || sending || isGone(comment));
    if (box.disabled) box.checked = false;
    const state = [
      siteLabel(api, comment),
      sending
        ? badge("", null, say.onItsWay[sending])
        : comment.status !== "pending" && statusBadge(comment.status),
      held && badge("", "lock", foreign(holder)),
    ];
    fill(content, h("div.row.small", byline(comment), state, badges(comment)), commentText(comment));
  }

  function addRow(comment) {
    const box = h("input", {
      type: "checkbox",
      "aria-label": say.select(comment.id),
      checked: place.selected?.includes(asSeen(comment)),
      onchange: onSelection,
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
      if (page.next_cursor && rows.size < place.shown) return await load(page.next_cursor);
      markFresh(items);
      remember({ shown: rows.size });
      const more = page.next_cursor && button("", common.more, () => load(page.next_cursor));
      fill(footer, more, rows.size === 0 && h("p.muted", say.noMatch));
      matches = null;
      updateControls();
      if (more) matches = await api.get("queue/count", narrowing, signal);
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
    approve: { label: say.approve, keys: ["a"], run: approve, enabled: any },
    reject: { label: say.reject, help: say.rejectHelp, keys: ["r"], run: reject, enabled: any },
    undo: undoCommand(context, narrowing.filter, ({ comments, unsent }) => unsent || update(comments)),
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
    const all = allSelected();
    Object.assign(everything.control, { checked: all, indeterminate: chosen > 0 && !all });
    fill(count, say.selected(chosen, rows.size), matches && h("span.muted", ` · ${say.matching(matches)}`));
    for (const element of buttons) element.update();
  }

  outbox.addEventListener("answer", ({ detail }) => update(detail), { signal });
  outbox.addEventListener("change", drawChanged, { signal });
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  updateControls();
  outbox.flush().then(() => load());
  const bar = h("div.row.apart.list-bar", everything, h("div.row", buttons));
  return {
    element: h("section.card.list", { "aria-label": say.modes.list }, bar, items, footer),
    commands: Object.values(commands),
    render: () => rows.forEach(draw),
  };
}
