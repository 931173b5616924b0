import { button } from "../parts/controls.js";
import { foreign, h } from "../parts/dom.js";
import { common } from "../parts/phrases.js";
import { say } from "./phrases.js";
import { sitePicker } from "./sites.js";

export function masthead(views, current, session, signOut) {
  const link = (name) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, say.views[name]);
  const account = session.me
    ? [sitePicker(session), foreign(session.me.name), button("small", say.signOut, signOut)]
    : h("a.button.small", { href: "#/queue" }, common.signIn);
  return h(
    "div",
    h(
      "a.brand",
      { href: "#/compare" },
      h("img", { src: "console/icon.svg", alt: "", width: 26, height: 26 }),
      "Grauzone",
    ),
    h("nav", { "aria-label": say.navigation }, views.map(link)),
    h("div.account", account),
  );
}
