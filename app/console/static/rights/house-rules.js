// The part of a policy that says why comments are rejected.
import { button, checkbox, choices, field, select } from "../parts/controls.js";
import { fill, foreign, h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { say as signals } from "../signals/phrases.js";
import { say } from "./phrases.js";

const MOST_RULES = 20;
const LANGUAGES = [
  ["de", "Deutsch"],
  ["en", "English"],
];
const CATEGORIES = Object.entries(say.categories).map(([name, label]) => [
  `STATEMENT_CATEGORY_${name}`,
  label,
]);
const SIGNALS = ["link", "personal_data", "words", "repeat", "flood", "author"];
const CAUSES = [...Object.entries(common.categories), ...SIGNALS.map((name) => [name, signals.holds[name]])];
const BLANK = {
  name: "",
  ground: "incompatible",
  rule: "",
  text: "",
  category: CATEGORIES[0][0],
  causes: [],
};

/** For the policy's log. */
export const houseRuleNames = {
  "house_rules.language": say.language,
  "house_rules.rules": say.houseRules,
  "house_rules.how_to_object": say.howToObject,
};

export function houseRulesEditor({ house_rules }) {
  const language = select({}, LANGUAGES, house_rules.language);
  const objection = h("input", {
    maxlength: 1000,
    value: house_rules.how_to_object,
    placeholder: say.byReplying,
  });
  const list = h("ol.house-rules");
  const add = button("small", say.addRule, () => {
    list.append(item(BLANK));
    list.lastChild.querySelector("input").focus();
    add.disabled = list.children.length >= MOST_RULES;
  });

  function item(rule) {
    const actions = h(
      "div.row",
      button("small", say.moveUp, ({ target }) => {
        element.previousSibling?.before(element);
        target.focus();
      }),
      button("small", say.removeRule, () => {
        element.remove();
        add.disabled = false;
        add.focus();
      }),
    );
    const editor = ruleEditor(rule, null, actions);
    const element = Object.assign(h("li", editor), { values: editor.values });
    return element;
  }

  fill(list, house_rules.rules.map(item));
  const general = ruleEditor(house_rules.general, say.general);
  return {
    element: [
      h("h3", say.houseRules),
      h("p.small.muted", say.houseRulesDetail),
      list,
      general,
      h("div", add),
      h("div.row.fields", field(say.language, language), field(say.howToObject, objection, "wide")),
      h("p.small.muted", say.languageDetail),
    ],
    values: () => ({
      house_rules: {
        language: language.value,
        rules: [...list.children].map(({ values }) => values()),
        general: general.values(),
        how_to_object: objection.value.trim() || null,
      },
    }),
  };
}

function ruleEditor(rule, remark, actions = null) {
  const title = h("span");
  const retitle = () => fill(title, foreign(name.value || say.newRule));
  const name = h("input", { required: true, maxlength: 100, value: rule.name, oninput: retitle });
  const cited = h("input", { required: true, maxlength: 500, value: rule.rule });
  const text = h("textarea", { required: true, maxlength: 2000, rows: 3 }, rule.text);
  const ground = select({}, Object.entries(say.grounds), rule.ground);
  const category = select({}, CATEGORIES, rule.category);
  const causes = choices(say.causes, CAUSES, rule.causes);
  const spam = checkbox(say.spam, { checked: rule.spam });
  const element = h(
    "details",
    { open: !rule.name },
    h("summary", title, remark && h("span.muted", ` (${remark})`)),
    h(
      "div.stack",
      h("div.row.fields", field(say.name, name), field(say.ground, ground), field(say.category, category)),
      field(say.rule, cited),
      field(say.text, text),
      actions && causes,
      spam,
      actions,
    ),
  );
  element.addEventListener("invalid", () => (element.open = true), { capture: true });
  retitle();
  const values = () => ({
    name: name.value,
    ground: ground.value,
    rule: cited.value,
    text: text.value,
    category: category.value,
    causes: causes.chosen(),
    spam: spam.control.checked,
  });
  return Object.assign(element, { values });
}
