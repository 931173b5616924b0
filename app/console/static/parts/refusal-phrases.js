// Why the server or a form refused something.
import { number, phrases } from "../shell/language.js";

const atMost = [(limit) => `At most ${number(limit)}.`, (limit) => `Höchstens ${number(limit)}.`];
const atLeast = [(limit) => `At least ${number(limit)}.`, (limit) => `Mindestens ${number(limit)}.`];
const missing = ["This must not be empty.", "Das darf nicht leer sein."];
const address = [
  "Enter a whole address, such as https://example.org/path.",
  "Geben Sie eine vollständige Adresse ein, etwa https://example.org/pfad.",
];

export const say = phrases({
  // By a problem's `cause`.
  causes: {
    name_taken: [
      "This name is taken. Choose another.",
      "Dieser Name ist vergeben. Wählen Sie einen anderen.",
    ],
    other_filter: [
      "This key rejects by another filter's score. Turn that off first, under Settings.",
      "Dieser Schlüssel lehnt nach dem Score eines anderen Filters ab. Schalten Sie das zuerst unter Einstellungen aus.",
    ],
    other_site: [
      "A learned filter is only for keys of its own site alone.",
      "Ein gelernter Filter ist nur für Schlüssel, die allein zu seiner Website gehören.",
    ],
    too_little_data: ["There is too little data for this rate.", "Für diese Quote gibt es zu wenige Daten."],
    thresholds_cross: [
      "This must not be above the threshold for rejecting.",
      "Das darf nicht über dem Wert zum Ablehnen liegen.",
    ],
    one_site: ["A client key has exactly one site.", "Ein Client-Schlüssel hat genau eine Website."],
    no_site: ["Choose at least one site.", "Wählen Sie mindestens eine Website."],
    shared_key: [
      "This key also belongs to sites that you do not run.",
      "Dieser Schlüssel gehört auch zu Websites, die Sie nicht verwalten.",
    ],
  },
  // By the `type` of an entry in a problem's `errors`.
  invalid: {
    missing,
    string_too_short: missing,
    string_too_long: [
      (limit) => `At most ${number(limit)} characters.`,
      (limit) => `Höchstens ${number(limit)} Zeichen.`,
    ],
    string_pattern_mismatch: ["This is not in the form asked for.", "Das hat nicht die verlangte Form."],
    too_short: [(limit) => `Choose at least ${limit}.`, (limit) => `Wählen Sie mindestens ${limit}.`],
    too_long: atMost,
    less_than_equal: atMost,
    greater_than_equal: atLeast,
    less_than: [(limit) => `Less than ${number(limit)}.`, (limit) => `Weniger als ${number(limit)}.`],
    greater_than: [(limit) => `More than ${number(limit)}.`, (limit) => `Mehr als ${number(limit)}.`],
    url_parsing: address,
    url_scheme: address,
  },
  notANumber: ["Enter a number, such as 0.5.", "Geben Sie eine Zahl ein, etwa 0,5."],
  statuses: {
    0: ["The server did not answer.", "Der Server hat nicht geantwortet."],
    403: ["Your key may not do that.", "Ihr Schlüssel darf das nicht."],
    404: ["That does not exist, or no longer.", "Das gibt es nicht oder nicht mehr."],
    409: ["That conflicts with what is stored.", "Das widerspricht dem gespeicherten Stand."],
    410: ["That was erased.", "Das wurde gelöscht."],
    413: ["That is too much at once.", "Das ist zu viel auf einmal."],
    429: ["Too many requests. Wait a moment.", "Zu viele Anfragen. Warten Sie einen Moment."],
    500: ["The server failed. Its log says why.", "Der Server ist gescheitert. Sein Log sagt, woran."],
  },
  unavailable: ["The server is not available just now.", "Der Server ist gerade nicht verfügbar."],
  refused: ["The server does not accept that.", "Der Server nimmt das nicht an."],
});
