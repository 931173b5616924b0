// The Compare view: scores a text under each filter while it is typed.
import { button, choices, heading } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { callout, failure } from "../parts/messages.js";
import { filterName } from "../parts/phrases.js";
import { recall, remember } from "../shell/place.js";
import { EXAMPLES } from "./examples.js";
import { say } from "./phrases.js";
import { COMPARED, SECOND_OPINION, attributions, filterCard, summary } from "./results.js";

const TYPING_PAUSE_MS = 350;

export function compareView({ api, session, signal }) {
  const input = h("textarea.compose", {
    "aria-label": say.input,
    placeholder: say.placeholder,
    lang: "de",
    dir: "auto",
    onbeforeinput: () => isPrefilled() && put(""),
    oninput,
  });
  const status = h("div.stack", { role: "status" });
  const cards = h("div.opinions");
  const plots = h("div.stack");
  const results = h("div.stack.results", status, cards, plots);
  const offer = h("div.further", { onchange: refresh });
  const isPrefilled = () => input.classList.contains("muted");
  let running = new AbortController();
  let pause;
  /** The checkboxes of the filters beyond the three. */
  let further;

  function put(text, prefilled = false) {
    input.value = text;
    input.classList.toggle("muted", prefilled);
  }

  function oninput() {
    input.classList.remove("muted");
    outdate();
    pause = setTimeout(refresh, TYPING_PAUSE_MS);
  }

  /** No verdict may stand under a text that it is not about. */
  function outdate() {
    clearTimeout(pause);
    running.abort();
    if (!cards.classList.contains("outdated")) fill(status, callout("", null, say.scoring));
    cards.classList.add("outdated");
    cards.inert = true;
    results.ariaBusy = "true";
  }

  async function refresh() {
    if (signal.aborted) return;
    outdate();
    running = new AbortController();
    const stopped = AbortSignal.any([signal, running.signal]);
    if (!isPrefilled()) remember({ text: input.value });
    try {
      if (input.value.trim()) await analyse(input.value, stopped);
      else show(h("p.muted", say.empty));
    } catch (error) {
      if (stopped.aborted) return;
      show(failure(error, refresh));
    }
    results.ariaBusy = null;
  }

  async function chosenFilters(signal) {
    if (!further) {
      const { filters } = await api.get("filters", {}, signal);
      const options = filters.filter(({ name }) => !COMPARED.includes(name));
      const ticked = recall().further ?? [SECOND_OPINION, session.me?.filter];
      further = choices(
        say.further,
        options.map(({ name }) => [name, filterName(name)]),
        ticked,
      );
      fill(offer, options.length > 0 && further);
    }
    remember({ further: further.chosen() });
    return [...COMPARED, ...further.chosen()];
  }

  // Each filter is asked by itself, so that one that fails takes no other with it.
  // Scores come first, since explanations take several times as long.
  async function analyse(text, signal) {
    async function askEach(path, filters) {
      const ask = (filter) =>
        api.post(path, { text, filter }, { signal }).catch((error) => ({ filter, error }));
      const answers = await Promise.all(filters.map(ask));
      signal.throwIfAborted();
      return answers;
    }
    const opinions = await askEach("classify", await chosenFilters(signal));
    const given = opinions.filter(({ error }) => !error);
    if (given.length === 0) throw opinions[0].error;
    const shown = new Map(opinions.map((opinion) => [opinion.filter, filterCard(opinion, text, refresh)]));
    show(summary(given), [...shown.values()], [...plots.children]);

    const answers = await askEach(
      "explain",
      given.map(({ filter }) => filter),
    );
    const explanations = answers.filter(({ error }) => !error);
    for (const explanation of explanations) shown.get(explanation.filter).explain(explanation);
    const unexplained = answers.find(({ error }) => error);
    fill(
      plots,
      explanations.length > 0 && attributions(explanations),
      unexplained && failure(unexplained.error, refresh),
    );
  }

  function show(message, opinions = [], forces = []) {
    fill(status, message);
    fill(cards, opinions).classList.remove("outdated");
    cards.inert = false;
    fill(plots, forces);
  }

  const examples = Object.entries(EXAMPLES).map(([name, text]) =>
    button("small", say.examples[name], () => {
      put(text);
      refresh();
    }),
  );
  const { text } = recall();
  put(text ?? EXAMPLES.greyRight, text === undefined);
  refresh();
  return [
    heading(say.title, [say.lead, " ", say.sides]),
    h(
      "div.stack.tight",
      input,
      h(
        "div.row.apart",
        h(
          "div.row.examples",
          { role: "group", "aria-label": say.examplesHeading },
          h("span.label", say.examplesHeading),
          examples,
        ),
        offer,
      ),
    ),
    results,
  ];
}
