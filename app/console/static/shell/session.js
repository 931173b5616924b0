// Who is signed in. The key is kept for this tab alone, and no cookie exists that another site could ride on.
import { Api } from "./api.js";

const STORED = "grauzone.key";
const SIGN_IN_LINK = "#key=";
const FIT_FOR_A_HEADER = /^[ -~]+$/;

/** Fires `change` when someone signs in or out, or the server stops accepting their key. */
export class Session extends EventTarget {
  api = new Api(null, () => this.signOut({ refused: true }));
  me = null;
  refused = false;

  get moderates() {
    return ["moderator", "admin"].includes(this.me?.role);
  }

  /** Take up the key of a sign-in link, or the one that this tab had before a reload. */
  async resume() {
    if (location.hash.startsWith(SIGN_IN_LINK)) {
      sessionStorage.setItem(STORED, new URLSearchParams(location.hash.slice(1)).get("key"));
      history.replaceState(null, "", "#/queue");
    }
    const key = sessionStorage.getItem(STORED);
    if (key !== null && key !== this.api.key) await this.#adopt(key);
  }

  async signIn(key) {
    await this.#adopt(key.trim());
    this.dispatchEvent(new Event("change"));
  }

  signOut({ refused = false } = {}) {
    // Views give their claims back on this event, which takes the key.
    this.dispatchEvent(new Event("leaving"));
    this.#keep(null, null, refused);
    this.dispatchEvent(new Event("change"));
  }

  async #adopt(key) {
    const unknown = (error) => (error.status === 401 ? null : Promise.reject(error));
    const me = FIT_FOR_A_HEADER.test(key) ? await new Api(key).get("keys/me").catch(unknown) : null;
    this.#keep(me && key, me, !me);
  }

  #keep(key, me, refused) {
    if (key) sessionStorage.setItem(STORED, key);
    else sessionStorage.removeItem(STORED);
    this.api.key = key;
    Object.assign(this, { me, refused });
  }
}
