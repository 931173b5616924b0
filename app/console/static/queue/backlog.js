// How much is waiting, in a line that keeps itself current.
import { waitingChecks } from "../learning/spot-check.js";
import { fill, h } from "../parts/dom.js";
import { waitingCases } from "../rights/cases.js";
import { duration } from "../shell/language.js";
import { say } from "./phrases.js";

// Counting a long queue is work for the database, so quick decisions share one count.
const AFTER_DECISION_MS = 1500;
const OTHERWISE_MS = 30_000;

export function backlogLine({ api, outbox, signal }) {
  const line = h("p.muted");
  let timer;
  let soon = false;

  async function refresh() {
    soon = false;
    if (signal.aborted) return;
    timer = setTimeout(refresh, OTHERWISE_MS);
    // The desk reports a server that is down; this line just goes quiet.
    const counts = await api.get("queue/backlog").catch(() => null);
    const wait = counts?.backlog > 0 && ` · ${say.longestWait(duration(counts.oldest_wait_seconds))}`;
    fill(line, counts && say.backlog(counts.backlog), wait, counts && [waitingCases(counts), waitingChecks(counts)]);
  }

  function refreshSoon() {
    if (soon) return;
    soon = true;
    clearTimeout(timer);
    timer = setTimeout(refresh, AFTER_DECISION_MS);
  }

  outbox.addEventListener("change", refreshSoon, { signal });
  refresh();
  return Object.assign(line, { refreshSoon });
}
