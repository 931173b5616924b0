import { counted, number, phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Learning", "Lernen"],
  lead: [
    "A filter of this site's own learns where your team draws the line. Obvious abuse always stays flagged.",
    "Ein eigener Filter dieser Website lernt, wo Ihr Team die Grenze zieht. Eindeutige Beleidigungen bleiben immer markiert.",
  ],
  turnOn: ["Turn learning on", "Lernen einschalten"],
  turnOff: ["Turn learning off", "Lernen ausschalten"],
  off: [
    "Learning is off, so no new version is trained. An admin turns it on.",
    "Lernen ist aus, es entsteht also keine neue Version. Ein Admin kann es einschalten.",
  ],
  on: [
    "Learning is on. A new version is trained as decisions come in.",
    "Lernen ist an. Mit neuen Entscheidungen entsteht eine neue Version.",
  ],
  notInQueue: [
    "Moderators cannot order the queue by it yet.",
    "Die Warteschlange lässt sich noch nicht danach ordnen.",
  ],
  offerInQueue: ["Offer it in the queue", "In der Warteschlange anbieten"],
  training: ["A new version is being trained.", "Eine neue Version wird gerade trainiert."],
  noVersion: [
    (decisions, rejections) =>
      `There is no version yet. At the last look there were ${number(decisions)} decisions, ${number(rejections)} of them rejections. The first takes a few hundred.`,
    (decisions, rejections) =>
      `Noch gibt es keine Version. Zuletzt lagen ${number(decisions)} Entscheidungen vor, davon ${number(rejections)} Ablehnungen. Für die erste braucht es einige hundert.`,
  ],

  versions: ["Versions", "Versionen"],
  version: ["Version", "Version"],
  outcome: ["Outcome", "Ergebnis"],
  outcomes: {
    active: ["In use", "In Gebrauch"],
    took_over: ["Was in use", "War in Gebrauch"],
    worse: ["Did worse", "War schlechter"],
    prejudiced: ["Failed the check on groups", "Gruppenprüfung nicht bestanden"],
    untested: ["Could not be tested", "Nicht prüfbar"],
  },
  learnedFrom: ["Decisions", "Entscheidungen"],
  quality: ["Ranking (AUC)", "Rangfolge (AUC)"],
  groupShift: ["Effect of a group's name", "Einfluss eines Gruppennamens"],
  actions: ["Actions", "Aktionen"],
  use: ["Use this one", "Diese verwenden"],
  inUse: [(version) => `Version ${version} is in use.`, (version) => `Version ${version} ist in Gebrauch.`],
  showWords: ["Words", "Wörter"],
  versionsNote: [
    "AUC: how often a rejected comment scored above an approved one, among newer decisions than the version had seen. A group's name may move a harmless sentence's score by less than 0.05.",
    "AUC: wie oft ein abgelehnter Kommentar über einem freigegebenen lag, bei neueren Entscheidungen, als die Version kannte. Ein Gruppenname darf den Score eines harmlosen Satzes um weniger als 0,05 verschieben.",
  ],
  wordsOf: [
    (version) => `Words that version ${version} has learned`,
    (version) => `Wörter, die Version ${version} gelernt hat`,
  ],
  raising: ["Count against a comment", "Sprechen gegen einen Kommentar"],
  lowering: ["Count for it", "Sprechen für ihn"],
  inComments: [(count) => `in ${number(count)} comments`, (count) => `in ${number(count)} Kommentaren`],

  savings: ["How much work can be saved?", "Wie viel Arbeit lässt sich sparen?"],
  missRate: ["Rejections that may slip through", "Ablehnungen, die durchrutschen dürfen"],
  saved: ["Work saved", "Gesparte Arbeit"],
  missed: ["Rejections missed", "Übersehene Ablehnungen"],
  between: [(low, high) => `${low} to ${high}`, (low, high) => `${low} bis ${high}`],
  tooLittle: ["Too little data", "Zu wenige Daten"],
  rejectionsOf: [
    (have, need) => `${number(have)} of ${number(need)} rejections`,
    (have, need) => `${number(have)} von ${number(need)} Ablehnungen`,
  ],
  setFor: ["Set for", "Setzen für"],
  isSetFor: ["Set for", "Gesetzt für"],
  follows: [
    (rate) => `keeps to ${rate} under each new version`,
    (rate) => `hält unter jeder neuen Version ${rate} ein`,
  ],
  savingsNote: [
    "The threshold is the highest whose 95% interval keeps to the rate. Once it is set, comments below it are approved without a person, and some come back as spot checks. Approving at random saves as much as it misses.",
    "Der Schwellenwert ist der höchste, dessen 95-%-Intervall die Quote einhält. Ist er gesetzt, werden Kommentare darunter ohne Menschen freigegeben; einige kommen als Stichprobe zurück. Zufälliges Freigeben spart so viel, wie es übersieht.",
  ],

  holds: { spot_check: ["Spot check", "Stichprobe"] },
  spotCheck: ["Spot check.", "Stichprobe."],
  spotChecks: [
    (count) => counted(count, "spot check", "spot checks"),
    (count) => counted(count, "Stichprobe", "Stichproben"),
  ],
  spotChecked: {
    approved: [
      "This was approved automatically. Decide it as you would any other.",
      "Automatisch freigegeben. Entscheiden Sie wie bei jedem anderen Kommentar.",
    ],
    rejected: [
      "This was rejected automatically. Decide it as you would any other.",
      "Automatisch abgelehnt. Entscheiden Sie wie bei jedem anderen Kommentar.",
    ],
  },
  spotCheckShare: [
    "Share of automatic decisions that people check",
    "Anteil automatischer Entscheidungen, den Menschen prüfen",
  ],
});
