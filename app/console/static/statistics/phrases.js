import { number, phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Statistics", "Statistik"],
  period: ["Decisions of the last", "Entscheidungen der letzten"],
  days: [
    (days) => (days === 1 ? "24 hours" : `${days} days`),
    (days) => (days === 1 ? "24 Stunden" : `${days} Tage`),
  ],
  backlog: ["Pending", "Offen"],
  claimed: [(count) => `${number(count)} being worked on`, (count) => `${number(count)} in Arbeit`],
  wait: ["Longest wait", "Längste Wartezeit"],
  threats: ["Threats pending", "Offene Drohungen"],
  decided: ["Decided by people", "Von Menschen entschieden"],
  automatic: [
    (count) => `${number(count)} more automatically`,
    (count) => `${number(count)} weitere automatisch`,
  ],
  noDecisions: [
    "Nobody has decided a comment in this period.",
    "In diesem Zeitraum hat niemand einen Kommentar entschieden.",
  ],

  agreement: ["Which filter fits this team?", "Welcher Filter passt zu diesem Team?"],
  agrees: ["Agrees", "Einig"],
  stricter: ["Stricter", "Strenger"],
  milder: ["Milder", "Milder"],
  agreementNote: [
    "Stricter: it flagged a comment that the team approved. Milder: it passed one that the team rejected.",
    "Strenger: Er beanstandete, was das Team freigab. Milder: Er akzeptierte, was das Team ablehnte.",
  ],
  moderators: ["Decisions by person", "Entscheidungen nach Person"],
  name: ["Name", "Name"],

  thresholds: ["What would thresholds have done?", "Was hätten Schwellenwerte bewirkt?"],
  thresholdsLead: [
    (count) =>
      `Tried on the team's past decisions (${number(count)}). The sliders change nothing; an admin sets thresholds for each key.`,
    (count) =>
      `Erprobt an den bisherigen Entscheidungen des Teams (${number(count)}). Die Regler ändern nichts; Schwellenwerte legt ein Admin je Schlüssel fest.`,
  ],
  wouldApprove: ["Would have been approved", "Wären freigegeben worden"],
  wouldReject: ["Would have been rejected", "Wären abgelehnt worden"],
  wouldRemain: ["Would have been left to people", "Wären Menschen überlassen worden"],
  wrongly: [(count) => `${number(count)} of them wrongly`, (count) => `davon ${number(count)} zu Unrecht`],
  ofAll: [(share) => `${share} of all`, (share) => `${share} von allen`],
  teamApproved: ["The team approved", "Vom Team freigegeben"],
  teamRejected: ["The team rejected", "Vom Team abgelehnt"],
  histogram: ["The team's decisions by score", "Die Entscheidungen des Teams nach Score"],
});
