// The console's entry: builds the frame and shows the view that the address names.
import { compareView } from "./compare/view.js";
import { filtersView } from "./filters/view.js";
import { historyView } from "./history/view.js";
import { learningView } from "./learning/view.js";
import { button, closeDialogs } from "./parts/controls.js";
import { fill, h } from "./parts/dom.js";
import { failure } from "./parts/messages.js";
import { outboxNotices } from "./queue/outbox-notices.js";
import { Outbox } from "./queue/outbox.js";
import { signOut } from "./queue/sign-out.js";
import { queueView } from "./queue/view.js";
import { settingsView } from "./settings/view.js";
import { language } from "./shell/language.js";
import { masthead } from "./shell/masthead.js";
import { say } from "./shell/phrases.js";
import { keepScrollPosition } from "./shell/place.js";
import { preference } from "./shell/preferences.js";
import { Session } from "./shell/session.js";
import { signInView } from "./shell/sign-in.js";
import { askForSite } from "./shell/sites.js";
import { statisticsView } from "./statistics/view.js";

const VIEWS = new Map([
  ["compare", { build: compareView }],
  ["queue", { build: queueView, forModerators: true }],
  ["history", { build: historyView, forModerators: true }],
  ["statistics", { build: statisticsView, forModerators: true, forOneSite: true }],
  ["learning", { build: learningView, forModerators: true, forOneSite: true }],
  ["filters", { build: filtersView }],
  ["settings", { build: settingsView }],
]);

const session = new Session();
const outbox = new Outbox(session);
const header = h("header.masthead");
const notices = h("div.stack.notices");
const content = h("div.stack");
const main = h("main.stack", { tabindex: -1 }, notices, content);
let leaving = new AbortController();

async function navigate() {
  try {
    await session.resume();
  } catch (error) {
    fill(content, h("h1", "Grauzone"), failure(error, navigate));
    return;
  }
  show();
}

function show() {
  const [path, parameters] = location.hash.slice("#/".length).split("?");
  const query = new URLSearchParams(parameters);
  const name = VIEWS.has(path) ? path : "compare";
  const { build, forModerators, forOneSite } = VIEWS.get(name);
  const arriving = header.hasChildNodes();
  leaving.abort();
  leaving = new AbortController();
  closeDialogs();
  keepScrollPosition(main, leaving.signal);
  // A link leads to its site, but one comment can be opened among all.
  const amongAll = query.has("id") && session.api.site === null;
  if (session.me && query.has("site") && !amongAll) session.turnTo(query.get("site"));
  const context = {
    session,
    outbox,
    api: session.api,
    query,
    signal: leaving.signal,
  };
  document.title = `${say.views[name]} · Grauzone`;
  fill(
    header,
    masthead([...VIEWS.keys()], name, session, () => signOut(context)),
  );
  fill(notices, session.moderates && outboxNotices(context));
  if (forModerators && !session.moderates) fill(content, signInView(context));
  else if (forOneSite && session.api.site === null)
    fill(content, h("h1", say.views[name]), askForSite(session));
  else fill(content, build(context));
  // A screen reader starts on the new view, as it would on a new page.
  if (arriving) main.focus({ preventScroll: true });
  if (session.moderates) outbox.flush();
}

document.documentElement.lang = language;
document.documentElement.dataset.theme = preference("theme");
fill(
  document.body,
  button("skip", say.skip, () => main.focus()),
  header,
  main,
  h("div.toasts", { role: "status" }),
);
session.addEventListener("leaving", () => leaving.abort());
session.addEventListener("change", show);
addEventListener("hashchange", navigate);
navigate();
