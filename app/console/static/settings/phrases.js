import { number, phrases } from "../shell/language.js";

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
    "Thresholds decide the comments that this key submits, with no person involved. Empty means off. They never approve a threat or text that is not German. Try them under Statistics first.",
    "Schwellenwerte entscheiden die Kommentare, die dieser Schlüssel einreicht, ohne einen Menschen. Leer heißt aus. Drohungen und nicht deutschen Text geben sie nie frei. Erproben Sie sie zuerst unter Statistik.",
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
    "Decisions will no longer be sent to your comment system.",
    "Entscheidungen gehen dann nicht mehr an Ihr Kommentarsystem.",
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
