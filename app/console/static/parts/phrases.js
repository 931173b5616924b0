// The vocabulary that all views share.
import { phrases } from "../shell/language.js";
import { foreign } from "./dom.js";

const IMPORTER = "command line";

export const common = phrases({
  filter: ["Filter", "Filter"],
  score: ["Score", "Score"],
  comment: ["Comment", "Kommentar"],
  offensive: ["Offensive", "Anstößig"],
  acceptable: ["Not offensive", "Nicht anstößig"],
  greyZone: ["Grey zone", "Grauzone"],
  obvious: ["Obvious", "Eindeutig"],
  blur: ["Blur the worst", "Schlimmstes verdecken"],
  reveal: ["Show the text", "Text zeigen"],
  erased: ["Erased", "Gelöscht"],
  noText: ["No text, perhaps a picture", "Kein Text, vielleicht ein Bild"],
  approveBelow: ["Approve below", "Freigeben unter"],
  rejectAbove: ["Reject above", "Ablehnen über"],
  cancel: ["Cancel", "Abbrechen"],
  close: ["Close", "Schließen"],
  save: ["Save", "Speichern"],
  learned: ["Learned", "Gelernt"],
  saved: ["Saved.", "Gespeichert."],
  retry: ["Try again", "Erneut versuchen"],
  more: ["Show more", "Mehr anzeigen"],
  undo: ["Undo", "Rückgängig"],
  actions: ["Actions", "Aktionen"],
  loading: ["Loading…", "Wird geladen …"],
  failed: ["That did not work.", "Das hat nicht geklappt."],
  needsKey: ["This server needs a key for that.", "Dafür verlangt dieser Server einen Schlüssel."],
  signIn: ["Sign in", "Anmelden"],
  beforeImport: ["moderators before the import", "der Moderation vor dem Import"],
  categoriesHeading: ["Categories", "Kategorien"],
  categories: {
    insult: ["Insult", "Beleidigung"],
    profanity: ["Profanity", "Vulgarität"],
    abuse: ["Abuse", "Herabwürdigung"],
    hate: ["Hate", "Hass"],
    threat: ["Threat", "Drohung"],
  },
  filters: {
    neutral: ["Neutral", "Neutral"],
    left: ["Left", "Links"],
    right: ["Right", "Rechts"],
    svm: ["SVM", "SVM"],
  },
  statuses: {
    pending: ["Pending", "Offen"],
    approved: ["Approved", "Freigegeben"],
    rejected: ["Rejected", "Abgelehnt"],
    withdrawn: ["Withdrawn", "Zurückgezogen"],
  },
  roles: {
    client: ["Client", "Client"],
    moderator: ["Moderator", "Moderation"],
    admin: ["Admin", "Admin"],
  },
});

/** A name from the API in the reader's language, or as it is if the console has no phrase for it. */
export const named = (group, name) => (Object.hasOwn(group, name) ? group[name] : name);

export const filterName = (name) => (name.startsWith("learned.") ? common.learned : named(common.filters, name));

/** Who made a decision. Past ones are logged under the importer's name, also those that a connector brings in. */
export const decider = ({ by, automatic }) => (by === IMPORTER && !automatic ? common.beforeImport : foreign(by));
