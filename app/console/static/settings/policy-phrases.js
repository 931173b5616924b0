import { counted, phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Policy", "Regeln"],
  titleOf: [(site) => `Policy of ${site}`, (site) => `Regeln für ${site}`],
  save: ["Save the policy", "Regeln speichern"],
  // By the names that the policy's log gives them.
  fields: {
    ranking_filters: ["Filters that order the queue", "Filter, die die Warteschlange ordnen"],
    claim_seconds: ["Seconds that a claim lasts", "Sekunden, die eine Reservierung gilt"],
    retention_days: ["Days that decided comments are kept", "Tage, die entschiedene Kommentare bleiben"],
    learning: ["Learning", "Lernen"],
    spot_check_share: ["Share of spot checks", "Anteil der Stichproben"],
    moderators_see_counts: [
      "Moderators see each other's counts",
      "Moderierende sehen die Zahlen der anderen",
    ],
  },
  forEver: ["for ever", "unbegrenzt"],
  retentionTitle: ["Erase old comments", "Alte Kommentare löschen"],
  retentionWarning: [
    (days) =>
      `Every comment decided more than ${counted(days, "day", "days")} ago is erased from Grauzone now, and from now on. That cannot be undone.`,
    (days) =>
      `Jeder Kommentar, der vor mehr als ${counted(days, "Tag", "Tagen")} entschieden wurde, wird jetzt und künftig aus Grauzone gelöscht. Das lässt sich nicht rückgängig machen.`,
  ],
  erase: ["Save and erase", "Speichern und löschen"],
  overtaken: [
    "Not saved: someone else changed the policy.",
    "Nicht gespeichert: Jemand hat die Regeln geändert.",
  ],
  overtakenDetail: [
    "This is how it stands now. Make your change again.",
    "Dies ist der neue Stand. Nehmen Sie Ihre Änderung noch einmal vor.",
  ],
  log: ["Latest changes", "Letzte Änderungen"],
  what: ["Setting", "Einstellung"],
  before: ["Before", "Vorher"],
  after: ["After", "Nachher"],
  who: ["By", "Von"],
  yes: ["yes", "ja"],
  no: ["no", "nein"],
});
