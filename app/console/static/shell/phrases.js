import { phrases } from "./language.js";

export const say = phrases({
  skip: ["Skip to the content", "Zum Inhalt springen"],
  navigation: ["Views", "Ansichten"],
  views: {
    compare: ["Compare", "Vergleich"],
    queue: ["Queue", "Warteschlange"],
    history: ["History", "Verlauf"],
    statistics: ["Statistics", "Statistik"],
    learning: ["Learning", "Lernen"],
    filters: ["Filters", "Filter"],
    settings: ["Settings", "Einstellungen"],
  },
  site: ["Site", "Website"],
  allSites: ["All my sites", "Alle meine Websites"],
  pickSite: ["Each site has its own. Pick one:", "Das gibt es für jede Website einzeln. Wählen Sie eine:"],
  signOut: ["Sign out", "Abmelden"],
  signInLead: [
    "Moderating needs a key. This tab keeps it until you sign out or close it.",
    "Zum Moderieren brauchen Sie einen Schlüssel. Dieser Tab behält ihn, bis Sie sich abmelden oder ihn schließen.",
  ],
  key: ["Key", "Schlüssel"],
  noKey: [
    "No key yet? Ask an admin, or make one on the server:",
    "Noch keinen Schlüssel? Fragen Sie einen Admin oder legen Sie auf dem Server einen an:",
  ],
  underDocker: [
    (prefix, usual) => ["Under Docker, write ", prefix, " for ", usual, "."],
    (prefix, usual) => ["Unter Docker schreiben Sie ", prefix, " statt ", usual, "."],
  ],
  refusedKey: [
    "This key is unknown or was revoked.",
    "Dieser Schlüssel ist unbekannt oder wurde widerrufen.",
  ],
  clientKey: [
    "A client key may submit comments, but not moderate them.",
    "Ein Client-Schlüssel darf Kommentare einreichen, aber nicht moderieren.",
  ],
});
