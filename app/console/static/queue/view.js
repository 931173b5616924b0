// The Queue view: the toolbar, and under it either the desk or the list.
import { button, checkbox, foldedTools } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { loaded } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { showAddress } from "../shell/place.js";
import { prefer, preference } from "../shell/preferences.js";
import { backlogLine } from "./backlog.js";
import { desk } from "./desk.js";
import { list } from "./list.js";
import { say } from "./phrases.js";
import { commandButton, listenForShortcuts, showHelp } from "./shortcuts.js";
import { toolbar } from "./toolbar.js";

export const queueView = (context) =>
  loaded(async () => {
    const settings = await context.api.get("queue/settings");
    return !context.signal.aborted && workplace({ ...context, settings });
  });

function workplace(context) {
  const { query, session, settings, signal } = context;
  const filters = settings.ranking_filters;
  const filter = [query.get("filter"), session.me.filter, preference("filter")].find((name) =>
    filters.includes(name),
  );
  const initial = { order: preference("order"), ...Object.fromEntries(query), filter };
  const tools = toolbar(filters, initial, (wanted = mode) => show(wanted));
  const tabs = Object.entries(say.modes).map(([name, label]) =>
    button("small", label, () => show(name), { value: name }),
  );
  const blur = checkbox(common.blur, { checked: preference("blur"), onchange: onBlur });
  const backlog = backlogLine(context);
  const stage = h("div");
  let leaving = new AbortController();
  let mode;
  let shown;
  let ranking = tools.values().filter;

  function show(chosenMode, first = null) {
    mode = chosenMode;
    const { status, ...narrowing } = tools.values();
    // Only a choice is remembered, or a visit would hide a filter that the site puts first later.
    if (narrowing.filter !== ranking) prefer("filter", narrowing.filter);
    ranking = narrowing.filter;
    prefer("order", narrowing.order);
    showAddress("queue", { mode, ...tools.values() }, !shown);
    leaving.abort();
    leaving = new AbortController();
    const inner = { ...context, backlog, signal: AbortSignal.any([signal, leaving.signal]) };
    shown = mode === "list" ? list(inner, { ...narrowing, status }) : desk(inner, narrowing, first);
    for (const tab of tabs) tab.ariaPressed = String(tab.value === mode);
    tools.element.dataset.mode = mode;
    fill(stage, shown.element);
  }

  function onBlur() {
    prefer("blur", blur.control.checked);
    shown.render();
  }

  const help = { label: say.help, keys: ["?"], run: () => showHelp(commands()) };
  const commands = () => [
    ...shown.commands,
    ...tools.commands,
    { label: say.switchMode, keys: ["l"], run: () => show(mode === "list" ? "desk" : "list") },
    { label: common.blur, keys: ["b"], run: () => blur.control.click() },
    help,
  ];
  const linked = query.has("id")
    ? { id: query.get("id"), site: query.get("site") ?? context.api.site }
    : null;
  show(query.get("mode") === "list" ? "list" : "desk", linked);
  listenForShortcuts(commands, signal);
  const modes = h("div.segmented", { role: "group", "aria-label": say.mode }, tabs);
  return [
    h(
      "header.row.apart",
      h("div.queue-title", h("h1", say.title), backlog),
      h("div.row.queue-options", blur, modes, commandButton("small.wide-only", help)),
    ),
    foldedTools(say.tools, tools.narrows(), tools.element),
    stage,
  ];
}
