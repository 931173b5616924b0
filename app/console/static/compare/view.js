// The Compare view: scores a text under each filter while it is typed.
import { button, heading } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { failure } from "../parts/messages.js";
import { common } from "../parts/phrases.js";
import { EXAMPLES } from "./examples.js";
import { say } from "./phrases.js";
import { SECOND_OPINION, attributions, filterCard, summary } from "./results.js";

const TYPING_PAUSE_MS = 350;

export function compareView({ api, signal }) {
  const input = h("textarea.compose", {
    "aria-label": say.input,
    placeholder: say.placeholder,
    lang: "de",
    dir: "auto",
    oninput,
  });
  const status = h("div.stack", { role: "status" });
  const cards = h("div.opinions");
  const plots = h("div", h("p.muted", common.loading));
  const results = h("div.stack.results", status, cards, plots);
  let running = new AbortController();
  let pause;
  let catalogue;

  function oninput() {
    running.abort();
    results.ariaBusy = "true";
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE_MS);
  }

  function load(text) {
    input.value = text;
    refresh();
  }

  async function refresh() {
    clearTimeout(pause);
    running.abort();
    running = new AbortController();
    const stopped = AbortSignal.any([signal, running.signal]);
    results.ariaBusy = "true";
    try {
      if (input.value.trim()) await analyse(input.value, stopped);
      else show(h("p.muted", say.empty));
    } catch (error) {
      if (stopped.aborted) return;
      show(failure(error, refresh));
    }
    results.ariaBusy = null;
  }

  // Scores come first, since explanations take several times as long.
  async function analyse(text, signal) {
    catalogue ??= await api.get("filters", {}, signal);
    const ask = (path, filter) => api.post(path, { text, filter }, { signal });
    const hasSecond = catalogue.filters.some(({ name }) => name === SECOND_OPINION);
    const [comparison, second] = await Promise.all([
      ask("compare"),
      hasSecond && ask("classify", SECOND_OPINION),
    ]);
    const opinions = [...comparison.results, second].filter(Boolean);
    fill(status, summary(comparison));
    fill(
      cards,
      opinions.map((opinion) => filterCard(opinion, text)),
    );
    try {
      const explanations = await Promise.all(opinions.map(({ filter }) => ask("explain", filter)));
      fill(
        cards,
        opinions.map((opinion, index) => filterCard(opinion, text, explanations[index].tokens)),
      );
      fill(plots, attributions(explanations));
    } catch (error) {
      signal.throwIfAborted();
      fill(plots, failure(error, refresh));
    }
  }

  function show(message) {
    fill(status, message);
    fill(cards);
    fill(plots);
  }

  const examples = Object.entries(EXAMPLES).map(([name, text]) =>
    button("small", say.examples[name], () => load(text)),
  );
  load(EXAMPLES.greyRight);
  return [
    heading(say.title, say.lead),
    h(
      "div.stack.tight",
      input,
      h(
        "div.row.examples",
        { role: "group", "aria-label": say.examplesHeading },
        h("span.label", say.examplesHeading),
        examples,
      ),
    ),
    results,
  ];
}
