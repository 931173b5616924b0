// Force plots on one axis, as in figure 3 of Wich, Bauer and Groh (2020): the words that raise a score push
// on it from the left, those that lower it from the right, and each is as long as its attribution.
import { h } from "../parts/dom.js";
import { NOTICEABLE, WORDS_NAMED, direction, strongest, wordList } from "../parts/marks.js";
import { filterName } from "../parts/phrases.js";
import { THRESHOLD } from "../parts/scores.js";
import { decimal, score, signed } from "../shell/language.js";
import { say } from "./phrases.js";

const TICKS = [0, 0.25, 0.5, 0.75, 1];

export function forcePlots(explanations) {
  const forces = explanations.map(lineUp);
  // Opposing words can add up to more than the scale, so the axis grows to hold them.
  const low = Math.min(0, ...forces.flat().map(({ from }) => from));
  const high = Math.max(1, ...forces.flat().map(({ to }) => to));
  const at = (value) => ({ "--at": (value - low) / (high - low) });

  const segment = ({ text, value, from, to }) => {
    const style = { ...at(from), "--length": (to - from) / (high - low) };
    const label = text && h("span", h("bdi", { lang: "de" }, text));
    return h(`div.force.${direction(value)}`, { style, title: `${text} ${signed(value)}` }, label);
  };
  const plot = (explanation, row) => [
    h(
      "div.plot-name",
      filterName(explanation.filter),
      h("small", explanation.exact ? say.exact : say.estimated),
    ),
    h(
      "div.plot",
      { role: "img", "aria-label": describe(explanation) },
      h("div.threshold", { style: at(THRESHOLD) }),
      forces[row].map(segment),
      h("div.base", { style: at(explanation.base_value) }),
      h("div.outcome", { style: at(explanation.score) }, score(explanation.score)),
    ),
    h("div.plot-words", { "aria-hidden": "true" }, wordList(explanation.tokens)),
  ];
  const ticks = TICKS.map((tick) => h("span", { style: at(tick) }, decimal(tick)));
  return h("div.plots", explanations.map(plot), h("div.axis", { "aria-hidden": "true" }, ticks));
}

/** Where each force lies on the axis: the strongest next to the score, the faint ones as one at the far end. */
function lineUp({ score, tokens }) {
  return [1, -1].flatMap((sign) => {
    const pushing = tokens.filter(({ value }) => Math.sign(value) === sign);
    const faint = pushing.reduce((sum, { value }) => (Math.abs(value) < NOTICEABLE ? sum + value : sum), 0);
    let edge = score;
    return [...strongest(pushing), ...(faint ? [{ text: "", value: faint }] : [])].map(({ text, value }) => {
      const ends = [edge, (edge -= value)];
      return { text, value, from: Math.min(...ends), to: Math.max(...ends) };
    });
  });
}

function describe(explanation) {
  const words = strongest(explanation.tokens).slice(0, WORDS_NAMED);
  return [
    say.plot(filterName(explanation.filter), score(explanation.base_value), score(explanation.score)),
    ...words.map(({ text, value }) => `${text} ${signed(value)}.`),
  ].join(" ");
}
