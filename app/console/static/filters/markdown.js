// The little Markdown that a filter's card is written in: headings, paragraphs, quotations, lists and tables.
import { table } from "../parts/controls.js";
import { h } from "../parts/dom.js";

export const fromMarkdown = (markdown) =>
  markdown
    .replace(/<!--.*?-->/gs, "")
    .trim()
    .split(/\n{2,}|(?<=^#.*)\n/m)
    .map(block);

function block(text) {
  const lines = text.split("\n");
  if (/^#+ /.test(text)) return h(text.startsWith("# ") ? "h2" : "h3", inline(text.replace(/^#+ /, "")));
  if (text.startsWith("|")) {
    const [headings, , ...rows] = lines.map((line) => line.split(/(?<!\\)\|/).slice(1, -1));
    const plain = headings.map((cell) => cell.replaceAll("`", "").trim());
    return table(
      "records",
      plain.join(", "),
      plain,
      rows.map((cells) => cells.map(inline)),
    );
  }
  if (text.startsWith("- ")) {
    const items = text.slice("- ".length).split("\n- ");
    return h(
      "ul",
      items.map((item) => h("li", inline(item))),
    );
  }
  if (text.startsWith(">")) return h("blockquote", inline(text.replace(/^> ?/gm, "")));
  return h("p", inline(text));
}

/** Links lead to files that are not served, so only their words stay. */
const inline = (text) =>
  text
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .split(/(`[^`]+`|\*\*[^*]+\*\*)/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part.startsWith("`") ? h("code", part.slice(1, -1)) : h("strong", part.slice(2, -2));
    });
