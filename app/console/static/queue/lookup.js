import { idsBySite } from "../shell/sites.js";

/** The comments with these `{id, site}` as they are now, erased ones too. */
export async function lookUp(api, wanted, filter = undefined) {
  const ofSite = ([site, ids]) => api.post("queue/lookup", { ids, filter }, { site });
  return (await Promise.all(idsBySite(wanted).map(ofSite))).flatMap(({ comments }) => comments);
}
