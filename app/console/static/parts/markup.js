// Comment systems such as WordPress store HTML. This makes it plain text, and drops nothing that can hold a word.

const ENTITIES = {
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\xa0", hellip: "…", ndash: "–", euro: "€",
  auml: "ä", ouml: "ö", uuml: "ü", Auml: "Ä", Ouml: "Ö", Uuml: "Ü", szlig: "ß", bdquo: "„", ldquo: "“",
};
const AROUND = { p: ["\n", "\n"], blockquote: ["\n„", "“\n"] };
const PRINTABLE = /^[\p{L}\p{N}\p{P}\p{S}\p{Zs}]$/u;
const LAST_CODE_POINT = 0x10ffff;

const TARGET = String.raw`[^"<>\s]*`;
const AFTER_TARGET = `"(?: rel="(?:nofollow|ugc|noopener|noreferrer| )*")?>`;
const MARKUP = new RegExp(
  [
    `&(?<entity>${Object.keys(ENTITIES).join("|")});`,
    String.raw`&#(?<code>\d{1,7}|x[\da-fA-F]{1,6});`,
    "(?<lineEnd><br ?/?>\n?)",
    "<(?<closes>/)?(?<tag>p|blockquote|b|strong|i|em|u|code|cite)>|</a>",
    `(?<beforeTarget><a href=")(?=${TARGET}${AFTER_TARGET})`,
    `(?<afterTarget>(?=")(?<=<a href="${TARGET})${AFTER_TARGET})`,
  ].join("|"),
  "g",
);

/** The `text` that readers see, with links' targets, and `placed`, which moves spans of the sent text into it. */
export function displayed(sent) {
  const closed = new Set(sent.match(/(?<=<\/)\w+(?=>)/g));
  const characters = [];
  // By code point, as the API counts.
  const starts = [];
  const ends = [];
  function show(source, shown = source) {
    const start = characters.length;
    characters.push(...shown);
    for (const _ of source) {
      starts.push(start);
      ends.push(characters.length);
    }
  }
  const keep = (stretch) => [...stretch].forEach((character) => show(character));
  let done = 0;
  for (const { 0: markup, index, groups } of sent.matchAll(MARKUP)) {
    keep(sent.slice(done, index));
    done = index + markup.length;
    let shown = meaning(groups, closed) ?? markup;
    if (characters.length === 0) shown = shown.trimStart();
    show(markup, done === sent.length ? shown.trimEnd() : shown);
  }
  keep(sent.slice(done));
  const placed = (spans) =>
    spans
      .map((span) => ({ ...span, start: starts[span.start], end: ends[span.end - 1] }))
      .filter(({ start, end }) => start < end);
  return { text: characters.join(""), placed };
}

/** Null for what stays as typed. A tag that is never closed may be a letter in disguise: "<i>diot". */
function meaning({ entity, code, lineEnd, tag, closes, beforeTarget, afterTarget }, closed) {
  if (entity) return ENTITIES[entity];
  if (code) return printable(Number(`0${code}`));
  if (tag) return closed.has(tag) ? (AROUND[tag]?.[closes ? 1 : 0] ?? "") : null;
  if (beforeTarget) return "[";
  if (afterTarget) return "] ";
  return lineEnd ? "\n" : "";
}

function printable(code) {
  const character = code <= LAST_CODE_POINT ? String.fromCodePoint(code) : "";
  return PRINTABLE.test(character) ? character : null;
}
