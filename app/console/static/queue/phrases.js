import { counted, number, phrases } from "../shell/language.js";

const comments = (count) => counted(count, "comment", "comments");
const kommentare = (count) => counted(count, "Kommentar", "Kommentare");
const decisions = (count) => counted(count, "decision", "decisions");
const entscheidungen = (count) => counted(count, "Entscheidung", "Entscheidungen");

export const say = phrases({
  title: ["Queue", "Warteschlange"],
  backlog: [(count) => `${number(count)} pending`, (count) => `${number(count)} offen`],
  longestWait: [(time) => `longest wait ${time}`, (time) => `längste Wartezeit ${time}`],
  mode: ["Layout", "Darstellung"],
  modes: { desk: ["One by one", "Einzeln"], list: ["List", "Liste"] },
  tools: ["Search and order", "Suchen und ordnen"],
  search: ["Search", "Suche"],
  searchIn: ["Look in", "Suchen in"],
  searchFields: {
    text: ["Text", "Text"],
    comment: ["Id", "ID"],
    author: ["Author", "Konto"],
    thread: ["Thread", "Diskussion"],
  },
  rankBy: ["Ranking filter", "Filter der Rangfolge"],
  order: ["Order", "Reihenfolge"],
  orders: {
    priority: ["Worst first", "Schlimmste zuerst"],
    grey_zone: ["Grey zone first", "Grauzone zuerst"],
    oldest: ["Oldest first", "Älteste zuerst"],
    newest: ["Newest first", "Neueste zuerst"],
  },
  category: ["Category", "Kategorie"],
  status: ["Status", "Status"],
  any: ["All", "Alle"],
  remove: ["remove", "entfernen"],

  approve: ["Approve", "Freigeben"],
  reject: ["Reject", "Ablehnen"],
  skip: ["Skip", "Überspringen"],
  next: ["Next comment", "Nächster Kommentar"],
  previous: ["Previous comment", "Voriger Kommentar"],
  open: ["Open", "Öffnen"],
  help: ["Shortcuts", "Tastenkürzel"],
  rejectHelp: ["Reject, then a digit for the reason", "Ablehnen, dann eine Ziffer für den Grund"],
  skipHelp: ["Skip, and leave it to others", "Überspringen und anderen überlassen"],
  undoHelp: ["Undo your last decision", "Letzte Entscheidung zurücknehmen"],
  showHelp: ["Show a blurred or changed text", "Verdeckten oder geänderten Text zeigen"],
  nextFilter: ["Rank by the next filter", "Nach dem nächsten Filter ordnen"],
  nextOrder: ["Change the order", "Reihenfolge wechseln"],
  switchMode: ["Switch between one by one and the list", "Zwischen Einzeln und Liste wechseln"],
  leaveField: ["Leave a field or dialog", "Feld oder Dialog verlassen"],
  selectRow: ["Select the comment", "Kommentar auswählen"],
  selectAll: ["Select all shown", "Alle angezeigten auswählen"],
  select: [(id) => `Select comment ${id}`, (id) => `Kommentar ${id} auswählen`],
  selected: [(count, all) => `${count} of ${all} selected`, (count, all) => `${count} von ${all} ausgewählt`],
  matching: [
    ({ count, more }) => `${more ? "over " : ""}${number(count)} match`,
    ({ count, more }) => `${more ? "über " : ""}${number(count)} passen`,
  ],
  readFirst: [
    "Not approved yet: read what was out of sight first.",
    "Noch nicht freigegeben: Lesen Sie erst, was verborgen war.",
  ],

  alreadyDecided: [
    (count, all) => (all === 1 ? "This comment is decided" : `Already decided: ${count} of these ${all}`),
    (count, all) =>
      all === 1 ? "Dieser Kommentar ist entschieden" : `Schon entschieden: ${count} von ${all}`,
  ],
  overturnDetail: [
    "A new decision replaces the standing one, with its reason and statement.",
    "Eine neue Entscheidung ersetzt die bestehende, samt Grund und Begründung.",
  ],
  overturn: [(count) => `Overturn ${decisions(count)}`, (count) => `${entscheidungen(count)} aufheben`],
  all: [
    (count, decided) => `All ${count}, overturning ${decided}`,
    (count, decided) => `Alle ${count}, dabei ${decided} aufheben`,
  ],
  onlyWaiting: [(count) => `Only the ${count} pending`, (count) => `Nur die offenen (${count})`],

  noAuthor: ["No author given", "Ohne Namen"],
  inReplyTo: ["In reply to", "Antwort auf"],
  raisedBy: ["Raised the score", "Hebt den Score"],
  reportCount: [
    (count) => counted(count, "report", "reports"),
    (count) => counted(count, "Meldung", "Meldungen"),
  ],
  edited: ["Edited", "Bearbeitet"],
  blurred: ["The text is blurred.", "Der Text ist verdeckt."],
  surroundings: ["Context", "Umfeld"],
  reports: ["Readers' reports", "Meldungen"],
  noReason: ["no reason given", "ohne Begründung"],
  reportErased: ["Reporter and reason were erased.", "Name und Begründung wurden gelöscht."],
  earlierTexts: ["Before it was edited", "Vor der Bearbeitung"],
  author: ["Author", "Konto"],
  record: {
    approved: ["approved", "freigegeben"],
    rejected: ["rejected", "abgelehnt"],
    pending: ["pending", "offen"],
  },
  allByAuthor: ["All by this author", "Alle von diesem Konto"],
  copies_of: ["Copies of", "Kopien von"],
  thread: ["Thread", "Diskussion"],
  allInThread: ["The whole thread", "Die ganze Diskussion"],
  source: ["Posted at", "Fundstelle"],

  rejectTitle: [
    (count) => (count === 1 ? "Reject the comment" : `Reject ${comments(count)}`),
    (count) => (count === 1 ? "Kommentar ablehnen" : `${kommentare(count)} ablehnen`),
  ],
  reason: ["Reason", "Grund"],
  ownWords: ["In your own words, for the author (optional)", "In eigenen Worten, für das Konto (optional)"],
  privateNote: ["Private note, for the team only (optional)", "Interne Notiz, nur für das Team (optional)"],
  recused: [
    "You rejected it, so its appeal is for a colleague.",
    "Sie haben ihn abgelehnt; über den Einspruch entscheidet jemand anderes.",
  ],
  statement: [
    "Statement of reasons under another rule or a law",
    "Begründung nach anderer Regel oder Gesetz",
  ],
  explanation: ["Why it applies", "Warum sie zutrifft"],

  decided: {
    approve: [(count) => `${comments(count)} approved.`, (count) => `${kommentare(count)} freigegeben.`],
    reject: [(count) => `${comments(count)} rejected.`, (count) => `${kommentare(count)} abgelehnt.`],
  },
  onItsWay: {
    approve: ["Approval on its way", "Freigabe unterwegs"],
    reject: ["Rejection on its way", "Ablehnung unterwegs"],
  },
  undone: [(count) => `${decisions(count)} undone.`, (count) => `${entscheidungen(count)} zurückgenommen.`],
  takenBack: [
    (count) => `${decisions(count)} taken back.`,
    (count) => `${entscheidungen(count)} zurückgezogen.`,
  ],
  nothingUndone: ["Nothing was undone.", "Nichts wurde zurückgenommen."],
  undoSkipped: [
    (count) => `Changed since, and left alone: ${comments(count)}.`,
    (count) => `Seitdem geändert und so belassen: ${kommentare(count)}.`,
  ],
  undoFailed: ["The decision was not undone.", "Die Entscheidung wurde nicht zurückgenommen."],
  unsent: [
    (count) => `${decisions(count)} not saved yet.`,
    (count) => `${entscheidungen(count)} noch nicht gespeichert.`,
  ],
  undoUnsent: ["Your undo is not saved yet.", "Ihre Rücknahme ist noch nicht gespeichert."],
  signOutLoses: [
    "If you sign out now, they are lost and their comments stay in the queue.",
    "Wenn Sie sich jetzt abmelden, gehen sie verloren, und die Kommentare bleiben in der Warteschlange.",
  ],
  signOutAnyway: ["Sign out and lose them", "Abmelden und verwerfen"],
  unsentDetail: [
    "Keep this tab open: it goes on trying.",
    "Lassen Sie den Tab offen: Er versucht es weiter.",
  ],
  notApplied: [
    (count) => `${decisions(count)} not applied.`,
    (count) => `${entscheidungen(count)} nicht übernommen.`,
  ],
  yourVerdict: {
    approve: ["Your approval of", "Ihre Freigabe von"],
    reject: ["Your rejection of", "Ihre Ablehnung von"],
  },
  changed: ["The comment was changed meanwhile.", "Der Kommentar wurde inzwischen geändert."],
  gone: ["The comment no longer exists.", "Den Kommentar gibt es nicht mehr."],
  heldBy: [
    (name) => [name, " is working on this comment."],
    (name) => [name, " bearbeitet diesen Kommentar gerade."],
  ],
  decidedBy: {
    approved: [(name) => ["Approved by ", name, "."], (name) => ["Freigegeben von ", name, "."]],
    rejected: [(name) => ["Rejected by ", name, "."], (name) => ["Abgelehnt von ", name, "."]],
  },
  automatic: ["automatically", "automatisch"],
  showCurrent: ["Show it as it is now", "Aktuellen Stand zeigen"],
  decideAgain: [
    "Your decision was not applied. Please read and decide again.",
    "Ihre Entscheidung wurde nicht übernommen. Bitte lesen und neu entscheiden.",
  ],
  signedOut: ["The sign-in ended before it arrived.", "Die Anmeldung endete, bevor sie ankam."],
  sendAgain: ["Send it now", "Jetzt senden"],
  lookAgain: ["Look again", "Noch einmal ansehen"],
  dismiss: ["Dismiss", "Verwerfen"],

  done: ["Nothing is waiting for you.", "Nichts wartet auf Sie."],
  doneDetail: [
    "Every comment that matches is decided or with someone else. New ones appear here by themselves.",
    "Alle passenden Kommentare sind entschieden oder bei jemand anderem. Neue erscheinen hier von selbst.",
  ],
  takeBackSkipped: [
    (count) => `Bring back ${number(count)} skipped`,
    (count) => `${number(count)} übersprungene zurückholen`,
  ],
  noMatch: ["No comment matches.", "Kein Kommentar passt."],
  noComments: ["No comment has arrived yet.", "Noch ist kein Kommentar angekommen."],
  noCommentsDetail: [
    "Your comment system submits each one like this, with any key as $KEY. Try it: the comment appears here by itself.",
    "Ihr Kommentarsystem reicht jeden so ein, mit einem Schlüssel als $KEY. Probieren Sie es: Der Kommentar erscheint hier von selbst.",
  ],
});
