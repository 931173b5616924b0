// The Learning view: the site's own filter, its versions and what they have learned.
import { button, dialog, heading, panel, table } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { callout, cause, loaded, toast } from "../parts/messages.js";
import { common, filterName } from "../parts/phrases.js";
import { badge } from "../parts/scores.js";
import { measured, moment, number } from "../shell/language.js";
import { say } from "./phrases.js";
import { savedCell, savingsPanel } from "./savings.js";

const POLL_MS = 5000;

const progress = ({ training, active, versions }) => `${training} ${active} ${versions[0]?.number}`;

export function learningView(context) {
  const { api, session, signal } = context;
  const isAdmin = session.me.role === "admin";
  const savings = savingsPanel(context, () => content.reload());
  let shown;
  const content = loaded(async () => {
    const [learning, { ranking_filters }] = await Promise.all([
      api.get("queue/learning", { miss_rate: savings.missRate() }),
      api.get("queue/settings"),
    ]);
    shown = progress(learning);
    return [
      status(learning),
      learning.active !== null && !ranking_filters.includes(learning.filter) && offerInQueue(learning),
      learning.versions.length > 0 && versionsPanel(learning),
    ];
  });

  const reload = () => Promise.all([content.reload(), savings.reload()]);
  const poll = setInterval(async () => {
    const learning = await api.get("queue/learning").catch(() => null);
    if (learning && progress(learning) !== shown) reload();
  }, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(poll));

  const change = (request, confirmation) =>
    request
      .then(() => confirmation, cause)
      .then(toast)
      .then(reload);

  async function revise(changes) {
    const path = `sites/${api.site}/policy`;
    const policy = await api.get(path);
    await api.send("PUT", path, { revision: policy.revision, ...changes(policy) });
  }

  const turn = (learning) => revise(() => ({ learning }));

  function offerInQueue({ filter }) {
    const first = ({ ranking_filters }) => ({ ranking_filters: [...new Set([filter, ...ranking_filters])] });
    const offer = button("small", say.offerInQueue, () => change(revise(first), common.saved));
    return callout("", null, say.notInQueue, isAdmin && offer);
  }

  const status = ({ enabled, training, versions, decisions, rejections }) =>
    callout(
      "",
      null,
      training ? say.training : say[enabled ? "on" : "off"],
      enabled && !training && versions.length === 0 && `${say.noVersion(decisions, rejections)} `,
      isAdmin && button("small", say[enabled ? "turnOff" : "turnOn"], () => change(turn(!enabled), common.saved)),
    );

  function versionsPanel({ versions, active }) {
    const use = (version) => change(api.send("PUT", "queue/learning/active", { version }), say.inUse(version));
    const row = (version) => [
      [number(version.number), h("p.small.muted", moment(version.at))],
      version.number === active ? badge("good", "check", say.outcomes.active) : say.outcomes[version.outcome],
      number(version.learned_from),
      savedCell(version.savings),
      quality(version),
      measured(version.group_shift),
      version.outcome === "took_over" &&
        h(
          "div.row",
          button("small", say.showWords, () => showWords(api, version.number)),
          isAdmin && version.number !== active && button("small", say.use, () => use(version.number)),
        ),
    ];
    const headings = [say.version, say.outcome, say.learnedFrom, say.saved, say.quality, say.groupShift, say.actions];
    return panel(
      say.versions,
      table("records", say.versions, headings, versions.map(row)),
      h("p.small.muted", say.versionsNote),
    );
  }

  return [heading(say.title, say.lead), content, savings];
}

function quality({ auc, rival, rival_auc }) {
  if (auc === null) return "–";
  const name = rival === null ? filterName("neutral") : `${say.version} ${rival}`;
  return [measured(auc), h("p.small.muted", `${name}: ${measured(rival_auc)}`)];
}

function showWords(api, version) {
  const list = (title, tone, words) => [
    h("h3", title),
    h(
      "ul.row",
      { lang: "de" },
      words.map(({ word, comments }) => h("li", { title: say.inComments(comments) }, badge(tone, null, foreign(word)))),
    ),
  ];
  dialog(say.wordsOf(version), (close) => [
    loaded(async () => {
      const { raising, lowering } = await api.get(`queue/learning/versions/${version}/words`);
      return [list(say.raising, "bad", raising), list(say.lowering, "good", lowering)];
    }),
    h("div.row.buttons", button("quiet", common.close, close)),
  ]);
}
