import { counted, moment, number, phrases } from "../shell/language.js";

// The server stops counting above this.
const MOST_COUNTED = 100;
const count = (value) => (value > MOST_COUNTED ? `${MOST_COUNTED}+` : number(value));

export const say = phrases({
  signal: ["Signal", "Signal"],
  holds: {
    link: ["Link", "Link"],
    personal_data: ["Personal data", "Persönliche Daten"],
    words: ["Listed word", "Gelistetes Wort"],
    repeat: ["Repeat", "Wiederholung"],
    flood: ["Flood", "Kommentarflut"],
    author: ["Author", "Konto"],
    unseen_threat: ["Threat that nobody has seen", "Noch ungeprüfte Drohung"],
    quotes_offence: ["Quotes an offence", "Zitiert Anstößiges"],
    not_german: ["Not German", "Nicht Deutsch"],
    no_words: ["No words", "Keine Wörter"],
    unchecked: ["Not checked for threats", "Nicht auf Drohungen geprüft"],
  },
  kinds: {
    phone: ["Phone number", "Telefonnummer"],
    email: ["E-mail address", "E-Mail-Adresse"],
    iban: ["IBAN", "IBAN"],
    address: ["Postal address", "Anschrift"],
  },
  copies: [(value) => `${count(value)} times in a day`, (value) => `${count(value)}-mal an einem Tag`],
  likeRejected: ["Like a comment that was rejected", "Wie ein abgelehnter Kommentar"],
  flood: [
    (value) => `${count(value)} comments in ten minutes`,
    (value) => `${count(value)} Kommentare in zehn Minuten`,
  ],
  oftenRejected: [
    (value) => `Rejected ${count(value)} times in 30 days`,
    (value) => `${count(value)}-mal in 30 Tagen abgelehnt`,
  ],
  showCopies: ["Show the copies", "Kopien zeigen"],
  rejectCopies: ["Reject all copies", "Alle Kopien ablehnen"],
  noCopies: ["No copy is pending.", "Keine Kopie ist offen."],

  marks: {
    trusted: ["Trusted", "Vertrauenswürdig"],
    watched: ["Watched", "Unter Beobachtung"],
    banned: ["Banned", "Gesperrt"],
  },
  markAuthor: ["Mark the author", "Konto markieren"],
  changeMark: ["Change the mark", "Markierung ändern"],
  removeMark: ["Remove the mark", "Markierung entfernen"],
  markLead: [
    "A mark applies to what they write from now on. Trust lifts only the signals for links, floods and past rejections.",
    "Eine Markierung gilt für alles, was das Konto ab jetzt schreibt. Vertrauen hebt nur die Signale für Links, Fluten und frühere Ablehnungen auf.",
  ],
  mark: ["Mark", "Markierung"],
  reason: ["Reason", "Grund"],
  ends: ["Ends", "Endet"],
  never: ["Never", "Nie"],
  inDays: [(days) => `In ${counted(days, "day", "days")}`, (days) => `In ${counted(days, "Tag", "Tagen")}`],
  until: [(time) => `until ${moment(time)}`, (time) => `bis ${moment(time)}`],
  markedAuthors: ["Marked authors", "Markierte Konten"],
  noMarks: ["Nobody is marked.", "Niemand ist markiert."],

  rules: ["Signals", "Signale"],
  rulesLead: [
    "No threshold approves a comment that is held, and it rises in the queue. One that a rule rejects reaches no moderator.",
    "Einen angehaltenen Kommentar gibt kein Schwellenwert frei, und er steigt in der Warteschlange. Was eine Regel ablehnt, sieht die Moderation nicht.",
  ],
  settings: { off: ["Off", "Aus"], hold: ["Hold", "Anhalten"], reject: ["Reject", "Ablehnen"] },
  fields: {
    link: ["Links", "Links"],
    personal_data: ["Personal data", "Persönliche Daten"],
    repeat: ["Repeats", "Wiederholungen"],
    flood: ["Floods", "Kommentarfluten"],
    watched: ["Watched authors", "Beobachtete Konten"],
    banned: ["Banned authors", "Gesperrte Konten"],
    often_rejected: ["Authors often rejected", "Oft abgelehnte Konten"],
    repeat_copies: ["Copies in a day that are a repeat", "Kopien am Tag, die als Wiederholung gelten"],
    flood_comments: ["Comments allowed in ten minutes", "Erlaubte Kommentare in zehn Minuten"],
    allowed_domains: ["Allowed domains, one a line", "Erlaubte Domains, eine je Zeile"],
  },
  wordList: ["Word list", "Wortliste"],
  listName: ["Name of the list", "Name der Liste"],
  listAction: ["If it matches", "Bei einem Treffer"],
  entries: [
    "Words or phrases, one a line; * at either end for the rest of a word",
    "Wörter oder Wendungen, eine je Zeile; * am Anfang oder Ende für den Rest eines Wortes",
  ],
  addList: ["Add a word list", "Wortliste hinzufügen"],
  removeList: ["Remove the list", "Liste entfernen"],
  nameTaken: ["Another list has this name.", "Eine andere Liste heißt schon so."],

  previewTitle: ["What would this change have done?", "Was hätte diese Änderung bewirkt?"],
  tried: [
    (comments, days) => `Tried on ${counted(comments, "comment", "comments")} of the last ${days} days.`,
    (comments, days) => `Erprobt an ${counted(comments, "Kommentar", "Kommentaren")} der letzten ${days} Tage.`,
  ],
  onlyNewest: ["These are the newest; there were more.", "Das sind die neuesten; es gab mehr."],
  noDifference: ["None would have fared otherwise.", "Für keinen hätte sich etwas geändert."],
  effects: {
    pass: ["let through", "durchgelassen"],
    hold: ["held", "angehalten"],
    reject: ["rejected", "abgelehnt"],
  },
  instead: [
    (comments, after, before) => `${number(comments)} ${after} instead of ${before}`,
    (comments, after, before) => `${number(comments)} ${after} statt ${before}`,
  ],
  teamDecided: [
    (approved, rejected) => `The team approved ${number(approved)} and rejected ${number(rejected)} of them.`,
    (approved, rejected) => `Das Team gab davon ${number(approved)} frei und lehnte ${number(rejected)} ab.`,
  ],

  outcomes: ["What became of the signals?", "Was wurde aus den Signalen?"],
  raised: ["Raised", "Ausgelöst"],
  automatic: ["Rejected automatically", "Automatisch abgelehnt"],
  decided: ["Decided by people", "Von Menschen entschieden"],
  thenRejected: ["Of those rejected", "Davon abgelehnt"],
});
