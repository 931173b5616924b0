// Who is signed in. The key is kept for this tab alone, and no cookie exists that another site could ride on.
import { Api } from "./api.js";
import { prefer, preference } from "./preferences.js";

const STORED = "grauzone.key";
const SIGN_IN_LINK = "#key=";
const FIT_FOR_A_HEADER = /^[ -~]+$/;

/** Fires `change` when someone signs in or out or picks a site, or the server stops accepting their key. */
export class Session extends EventTarget {
  api = new Api(null, () => this.signOut({ refused: true }));
  me = null;
  /** The names of those that the key reaches. */
  sites = [];
  refused = false;

  get moderates() {
    return ["moderator", "admin"].includes(this.me?.role);
  }

  /** Whether the key can work its sites as one queue. An admin of the whole installation picks one. */
  get maySpan() {
    return this.me?.sites.length > 1;
  }

  /** Work this site from now on, or with null all of the key's. */
  pick(site) {
    this.dispatchEvent(new Event("leaving"));
    this.turnTo(site);
    // The address may name a comment, an author or a thread of the former site.
    history.replaceState(null, "", location.hash.split("?")[0]);
    this.dispatchEvent(new Event("change"));
  }

  /** Without telling anyone, for a view that is about to be drawn. */
  turnTo(site) {
    const otherwise = this.maySpan ? null : this.sites[0];
    this.api.site = this.sites.includes(site) ? site : otherwise;
    prefer("site", this.api.site);
  }

  /** Take up the key of a sign-in link, or the one that this tab had before a reload. */
  async resume() {
    if (location.hash.startsWith(SIGN_IN_LINK)) {
      // A plus is part of the key, and no space as in a form's data.
      const link = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
      sessionStorage.setItem(STORED, link.get("key"));
      history.replaceState(null, "", "#/queue");
    }
    const key = sessionStorage.getItem(STORED);
    if (key === null || key === this.api.key) return;
    this.dispatchEvent(new Event("leaving"));
    await this.#adopt(key);
  }

  async signIn(key) {
    await this.#adopt(key.trim());
    this.dispatchEvent(new Event("change"));
  }

  signOut({ refused = false } = {}) {
    // Views give their claims back on this event, which takes the key.
    this.dispatchEvent(new Event("leaving"));
    this.#keep(null, null, refused);
    history.replaceState(null, "");
    this.dispatchEvent(new Event("change"));
  }

  async #adopt(key) {
    const unknown = (error) => (error.status === 401 ? null : Promise.reject(error));
    const me = FIT_FOR_A_HEADER.test(key) ? await new Api(key).get("keys/me").catch(unknown) : null;
    const { sites } = me ? await new Api(key).get("sites") : { sites: [] };
    this.#keep(
      me && key,
      me,
      !me,
      sites.map(({ name }) => name),
    );
    if (me) this.turnTo(preference("site"));
  }

  #keep(key, me, refused, sites = []) {
    if (key) sessionStorage.setItem(STORED, key);
    else sessionStorage.removeItem(STORED);
    this.api.key = key;
    Object.assign(this, { me, refused, sites });
  }
}
