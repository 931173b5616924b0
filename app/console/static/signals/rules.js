// The part of a policy that says which signals hold a comment and which reject it.
import { button, field, select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { say } from "./phrases.js";
import { confirmRules } from "./preview.js";

const SETTINGS = ["link", "personal_data", "repeat", "flood", "watched", "banned", "often_rejected"];
const LEAST = { repeat_copies: 2, flood_comments: 1 };

/** For the policy's log. */
export const ruleNames = Object.fromEntries(
  Object.entries(say.fields).map(([name, label]) => [`rules.${name}`, label]),
);

const setting = (chosen) => select({}, Object.entries(say.settings), chosen);
const textarea = (entries, rows) => h("textarea", { rows, spellcheck: "false" }, entries.join("\n"));
const lines = ({ value }) =>
  value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function rulesEditor({ rules }, { api }) {
  const settings = SETTINGS.map((name) => [name, setting(rules[name])]);
  const counts = Object.entries(LEAST).map(([name, min]) => [
    name,
    h("input", { type: "number", name, min, max: 100, required: true, value: rules[name] }),
  ]);
  const domains = textarea(rules.allowed_domains, 2);
  const lists = h("div.stack", { oninput: checkNames }, Object.entries(rules.word_lists).map(wordList));
  domains.name = "allowed_domains";
  const labelled = ([name, control]) => field(say.fields[name], control);

  function checkNames() {
    const inputs = [...lists.querySelectorAll("input")];
    const names = inputs.map(({ value }) => value.trim());
    inputs.forEach((input, index) =>
      input.setCustomValidity(names.indexOf(names[index]) < index ? say.nameTaken : ""),
    );
  }

  function wordList([given, { action, entries }]) {
    const name = h("input", { required: true, maxlength: 50, value: given });
    const consequence = setting(action);
    const words = textarea(entries, 5);
    const remove = () => {
      element.remove();
      checkNames();
      add.focus();
    };
    const element = h(
      "fieldset.stack.word-list",
      { "aria-label": say.wordList },
      h("div.row.fields", field(say.listName, name), field(say.listAction, consequence)),
      field(say.entries, words),
      h("div", button("small.quiet", say.removeList, remove)),
    );
    function read() {
      // A refused entry's location has the list's name in it, by which the form finds the field.
      words.name = name.value.trim();
      return [words.name, { action: consequence.value, entries: lines(words) }];
    }
    return Object.assign(element, { read });
  }

  const add = button("small", say.addList, () => {
    lists.append(wordList(["", { action: "hold", entries: [] }]));
    lists.lastChild.querySelector("input").focus();
  });
  const read = () => ({
    ...Object.fromEntries(settings.map(([name, { value }]) => [name, value])),
    ...Object.fromEntries(counts.map(([name, { value }]) => [name, Number(value)])),
    allowed_domains: lines(domains),
    word_lists: Object.fromEntries([...lists.children].map((list) => list.read())),
  });
  const unchanged = JSON.stringify(read());
  return {
    element: h(
      "fieldset.stack.rules",
      h("legend", h("h3", say.rules)),
      h("p.muted", say.rulesLead),
      h("div.columns", settings.map(labelled)),
      h("div.row.fields", counts.map(labelled)),
      labelled(["allowed_domains", domains]),
      lists,
      h("div", add),
    ),
    values: () => ({ rules: read() }),
    confirm: () => JSON.stringify(read()) === unchanged || confirmRules(api, read()),
  };
}
