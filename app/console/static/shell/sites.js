// Choosing a site, and saying which one a comment is from. Someone with one site sees none of this.
import { button, select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { badge } from "../parts/scores.js";
import { say } from "./phrases.js";

/** Tells a comment from all others: two sites may well use the same id. */
export const reference = ({ site, id }) => `${site}/${id}`;

/** `[site, ids]` for each site that these comments are from. */
export const idsBySite = (comments) =>
  [...new Set(comments.map(({ site }) => site))].map((site) => [
    site,
    comments.filter((comment) => comment.site === site).map(({ id }) => id),
  ]);

export const siteLabel = (api, { site }) =>
  api.site === null && badge("site", null, h("span.unseen", `${say.site}: `), site);

export function sitePicker(session) {
  if (session.sites.length < 2) return null;
  const options = [
    ...(session.maySpan ? [["", say.allSites]] : []),
    ...session.sites.map((name) => [name, name]),
  ];
  const onchange = ({ target }) => session.pick(target.value || null);
  return select({ "aria-label": say.site, onchange }, options, session.api.site ?? "");
}

/** In place of what can only be shown for one site. */
export const askForSite = (session) =>
  h(
    "section.card.stack",
    h("p", say.pickSite),
    h(
      "div.row",
      session.sites.map((name) => button("", name, () => session.pick(name))),
    ),
  );
