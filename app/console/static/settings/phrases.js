import { exactly, number, phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Settings", "Einstellungen"],
  adminsOnly: [
    "Keys, thresholds and the webhook appear here for those who sign in with an admin key.",
    "Schlüssel, Schwellenwerte und Webhook sieht hier, wer sich mit einem Admin-Schlüssel anmeldet.",
  ],

  device: ["On this device", "Auf diesem Gerät"],
  language: ["Language", "Sprache"],
  theme: ["Appearance", "Erscheinungsbild"],
  auto: ["Automatic", "Automatisch"],
  light: ["Light", "Hell"],
  dark: ["Dark", "Dunkel"],
  shortcuts: ["Single-key shortcuts in the queue", "Einzeltasten als Kürzel in der Warteschlange"],

  keys: ["Keys and thresholds", "Schlüssel und Schwellenwerte"],
  noKeys: [
    "No key is stored yet. Make one for each moderator and one for your comment system.",
    "Noch ist kein Schlüssel gespeichert. Legen Sie einen je Person an und einen für Ihr Kommentarsystem.",
  ],
  newKey: ["New key", "Neuer Schlüssel"],
  create: ["Make the key", "Schlüssel anlegen"],
  name: ["Name", "Name"],
  role: ["Role", "Rolle"],
  roles: {
    moderator: ["Moderator: works the queue", "Moderation: bearbeitet die Warteschlange"],
    client: ["Client: submits comments", "Client: reicht Kommentare ein"],
    admin: ["Admin: may do everything", "Admin: darf alles"],
  },
  defaultFilter: ["Default", "Standard"],
  off: ["off", "aus"],
  thresholdsNote: [
    "Thresholds decide the comments that this key submits, with no person involved. Empty means off. They never approve a threat or text that is not German.",
    "Schwellenwerte entscheiden die Kommentare, die dieser Schlüssel einreicht, ohne einen Menschen. Leer heißt aus. Drohungen und nicht deutschen Text geben sie nie frei.",
  ],
  thresholdsTitle: ["Decide without a person?", "Ohne einen Menschen entscheiden?"],
  publishes: [
    (below) => `Comments that score below ${exactly(below)} are published unread.`,
    (below) => `Kommentare mit einem Score unter ${exactly(below)} erscheinen ungelesen.`,
  ],
  rejects: [
    (above) => `Comments that score above ${exactly(above)} are rejected unread.`,
    (above) => `Kommentare mit einem Score über ${exactly(above)} werden ungelesen abgelehnt.`,
  ],
  wouldPublish: [
    (all, count, wrongly) =>
      `That is ${number(count)} of the ${number(all)} that the team decided lately. It had rejected ${number(wrongly)} of them.`,
    (all, count, wrongly) =>
      `Das sind ${number(count)} der ${number(all)}, die das Team zuletzt entschieden hat. Abgelehnt hatte es davon ${number(wrongly)}.`,
  ],
  wouldReject: [
    (all, count, wrongly) =>
      `That is ${number(count)} of the ${number(all)} that the team decided lately. It had approved ${number(wrongly)} of them.`,
    (all, count, wrongly) =>
      `Das sind ${number(count)} der ${number(all)}, die das Team zuletzt entschieden hat. Freigegeben hatte es davon ${number(wrongly)}.`,
  ],
  untried: [
    "There are no recent decisions under this filter to try it on.",
    "Unter diesem Filter gibt es keine jüngeren Entscheidungen, an denen es sich erproben ließe.",
  ],
  publishesOffensive: [
    "That publishes comments which the filter itself finds offensive.",
    "Damit erscheinen Kommentare, die der Filter selbst für anstößig hält.",
  ],
  rejectsHarmless: [
    "That rejects comments which the filter itself finds acceptable.",
    "Damit werden Kommentare abgelehnt, die der Filter selbst für zulässig hält.",
  ],
  overtaken: [
    "Not saved: someone else changed this key.",
    "Nicht gespeichert: Jemand hat den Schlüssel geändert.",
  ],
  overtakenDetail: [
    "This is how it stands now. Make your change again.",
    "Dies ist der neue Stand. Nehmen Sie Ihre Änderung noch einmal vor.",
  ],
  change: ["Change", "Ändern"],
  changeKey: [(name) => `Change ${name}`, (name) => `${name} ändern`],
  revoke: ["Revoke", "Widerrufen"],
  revokeKey: [(name) => `Revoke ${name}`, (name) => `${name} widerrufen`],
  revoked: ["Revoked", "Widerrufen"],
  revokeWarning: [
    "The key stops working within seconds, for good. Its decisions stay.",
    "Der Schlüssel gilt binnen Sekunden nicht mehr, und zwar endgültig. Seine Entscheidungen bleiben.",
  ],
  revokeOwn: ["You are signed in with this key.", "Sie sind mit diesem Schlüssel angemeldet."],
  lastAdmin: [
    "No other admin key here can take its place.",
    "Kein anderer Admin-Schlüssel hier kann ihn ersetzen.",
  ],
  lastAdminDetail: [
    "Make another one first, or only whoever runs the server can:",
    "Legen Sie erst einen weiteren an, sonst kann das nur noch, wer den Server betreibt:",
  ],
  shownOnce: [
    "Copy it now: it is shown only this once.",
    "Jetzt kopieren: Er wird nur dieses eine Mal gezeigt.",
  ],
  secret: ["Key", "Schlüssel"],

  sites: ["Sites", "Websites"],
  sitesLead: [
    "One installation can serve several sites, each with its own comments, team and policy.",
    "Eine Installation kann mehrere Websites bedienen, jede mit eigenen Kommentaren, eigenem Team und eigenen Regeln.",
  ],
  newSite: ["New site", "Neue Website"],
  addSite: ["Add the site", "Website anlegen"],
  siteNameNote: [
    "Lower-case letters, digits, dots and dashes, such as sport.zeitung.de. It cannot be changed later.",
    "Kleinbuchstaben, Ziffern, Punkte und Striche, etwa sport.zeitung.de. Er lässt sich später nicht ändern.",
  ],
  everySite: ["All", "Alle"],
  oneSiteNote: ["A client key has exactly one.", "Ein Client-Schlüssel hat genau eine."],
  noSiteNote: [
    "An admin key with none runs the whole installation.",
    "Ein Admin-Schlüssel ohne Website verwaltet die ganze Installation.",
  ],

  webhook: ["Webhook", "Webhook"],
  webhookLead: [
    "Every change of status is sent to this address, signed as Standard Webhooks describes.",
    "Jede Statusänderung geht an diese Adresse, signiert nach Standard Webhooks.",
  ],
  address: ["Address", "Adresse"],
  remove: ["Remove", "Entfernen"],
  removeWebhook: ["Remove the webhook", "Webhook entfernen"],
  removeWarning: [
    "Decisions will no longer reach your comment system. They are kept, and sent once an address is saved again.",
    "Entscheidungen erreichen Ihr Kommentarsystem dann nicht mehr. Sie werden aufbewahrt und gesendet, sobald wieder eine Adresse gespeichert ist.",
  ],
  signingSecret: ["Signing secret", "Signaturschlüssel"],
  disabled: ["The receiver asked us to stop.", "Der Empfänger hat um ein Ende gebeten."],
  disabledDetail: ["Save the address again to resume.", "Speichern Sie die Adresse erneut, um fortzufahren."],
  waiting: [(count) => `${number(count)} waiting`, (count) => `${number(count)} wartend`],
  failing: [(count) => `${number(count)} failing`, (count) => `${number(count)} fehlgeschlagen`],
  failures: ["Failed deliveries", "Fehlgeschlagene Zustellungen"],
  error: ["Error", "Fehler"],
  attempts: ["Attempts", "Versuche"],
  nextAttempt: ["Next attempt", "Nächster Versuch"],
  givenUp: ["given up", "aufgegeben"],
  replay: ["Send again", "Erneut senden"],
  replayAll: ["Send all again", "Alle erneut senden"],
  replayed: [
    (count) => `Sending again: ${number(count)}.`,
    (count) => `Wird erneut gesendet: ${number(count)}.`,
  ],
  refresh: ["Refresh", "Aktualisieren"],
  firstOf: [
    (shown, all) => `${number(shown)} of ${number(all)} shown.`,
    (shown, all) => `${number(shown)} von ${number(all)} angezeigt.`,
  ],
});
