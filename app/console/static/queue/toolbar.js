// Choosing the ranking, the order and what to search for.
import { say as learning } from "../learning/phrases.js";
import { button, field, select } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { common, filterName } from "../parts/phrases.js";
import { say as rights } from "../rights/phrases.js";
import { filled } from "../shell/api.js";
import { say as signals } from "../signals/phrases.js";
import { say } from "./phrases.js";
import { withKey } from "./shortcuts.js";

const HOLDS = { ...rights.kinds, ...learning.holds, ...signals.holds };

/** Gives `{element, commands, values, narrows}`, and calls `changed` whenever `values()` would differ, perhaps with the mode to show. */
export function toolbar(filters, initial, changed) {
  const choose = (name, options) => select({ name, onchange: () => changed() }, options, initial[name]);
  const searched = Object.keys(say.searchFields).find((name) => initial[name]) ?? "text";
  const search = h("input", {
    type: "search",
    name: searched,
    value: initial[searched],
    maxlength: 500,
    onchange: onSearch,
  });
  const searchField = select({ onchange: onSearch }, Object.entries(say.searchFields), searched);
  const filter = choose(
    "filter",
    filters.map((name) => [name, filterName(name)]),
  );
  const order = choose("order", Object.entries(say.orders));
  const status = choose("status", [...Object.entries(common.statuses), ["all", say.any]]);

  function onSearch({ target }) {
    search.name = searchField.value;
    if (target === searchField && !search.value) return;
    if (search.name === "text" || !search.value) return changed();
    // Whoever looks for one comment, author or thread wants it whatever became of it.
    search.value = search.value.trim();
    status.value = "all";
    changed("list");
  }

  function chip(name) {
    const remove = () => {
      element.remove();
      changed();
    };
    const label = [say[name], foreign(initial[name]), icon("cross"), h("span.unseen", say.remove)];
    const element = h(
      "span.chip",
      h("input", { type: "hidden", name, value: initial[name] }),
      button("", label, remove),
    );
    return element;
  }

  function onsubmit(event) {
    event.preventDefault();
    document.querySelector("main").focus({ preventScroll: true });
  }

  function startSearch() {
    element.closest("details").open = true;
    search.select();
  }

  function cycle(choice) {
    choice.selectedIndex = (choice.selectedIndex + 1) % choice.length;
    changed();
  }

  const element = h(
    "form.row.fields.toolbar",
    { role: "search", onsubmit },
    field(withKey(say.search, "/"), search, "wide"),
    field(say.searchIn, searchField),
    field(withKey(say.rankBy, "f"), filter),
    field(withKey(say.order, "o"), order),
    field(say.category, choose("category", [["", say.any], ...Object.entries(common.categories)])),
    field(signals.signal, choose("signal", [["", say.any], ...Object.entries(HOLDS)])),
    field(say.status, status, "list-only"),
    ["author", "thread", "copies_of"].filter((name) => initial[name] && name !== searched).map(chip),
  );
  const commands = [
    { label: say.search, keys: ["/"], run: startSearch },
    { label: say.nextFilter, keys: ["f"], run: () => cycle(filter) },
    { label: say.nextOrder, keys: ["o"], run: () => cycle(order) },
  ];
  const values = () => filled(Object.fromEntries(new FormData(element)));
  const narrows = () =>
    ["category", "signal", "copies_of", ...Object.keys(say.searchFields)].some((name) => name in values());
  return { element, commands, values, narrows };
}
