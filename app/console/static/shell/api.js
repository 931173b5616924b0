// Calling the public API.

const TIMEOUT_MS = 60_000;

/** A refusal with its RFC 9457 details, or, with status 0, a request that got no answer. */
export class Problem extends Error {
  constructor(status, { detail, cause, field, errors } = {}) {
    super(detail ?? (status ? `HTTP ${status}` : ""));
    Object.assign(this, { status, detail, cause, field, errors });
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export class Api {
  /** The site that the queue's routes are asked about, unless a call names one. Null means all of the key's. */
  site = null;

  constructor(key, onKeyRefused = () => {}) {
    this.key = key;
    this.onKeyRefused = onKeyRefused;
  }

  get(path, { site, ...query } = {}, signal = undefined) {
    return this.send("GET", path, undefined, { signal, site, query });
  }

  post(path, body = undefined, options = {}) {
    return this.send("POST", path, body, options);
  }

  async send(method, path, body = undefined, options = {}) {
    const { signal, keepalive, timeout = TIMEOUT_MS, query, as = "json" } = options;
    const { site = path.startsWith("queue") ? this.site : null } = options;
    const parameters = new URLSearchParams(filled({ ...query, site })).toString();
    const { key } = this;
    const headers = filled({
      Authorization: key && `Bearer ${key}`,
      "Content-Type": body && "application/json",
    });
    const limits = AbortSignal.any([signal, AbortSignal.timeout(timeout)].filter(Boolean));
    let response;
    try {
      // No comment is left behind in the browser's cache.
      const request = {
        method,
        headers,
        body: JSON.stringify(body),
        cache: "no-store",
        signal: limits,
        keepalive,
      };
      response = await fetch(parameters ? `${path}?${parameters}` : path, request);
      if (response.ok) return response.status === 204 ? null : await response[as]();
    } catch {
      signal?.throwIfAborted();
      throw new Problem(0);
    }
    if (response.status === 401 && key && key === this.key) this.onKeyRefused();
    throw new Problem(response.status, await response.json().catch(() => ({})));
  }
}

/** The entries that have a value; a form's empty field has none. */
export const filled = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? "") !== ""));
