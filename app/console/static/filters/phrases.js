import { phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Filters", "Filter"],
  lead: [
    "What each filter takes to be acceptable, what it learned from, and how it did when measured.",
    "Was jeder Filter für zulässig hält, woraus er gelernt hat und wie er in Messungen abschnitt.",
  ],
  version: ["Version", "Version"],
  figures: [
    "Measured on texts that it has not learned from",
    "Gemessen an Texten, aus denen er nicht gelernt hat",
  ],
  data: ["Training data and licences", "Trainingsdaten und Lizenzen"],
  missedTargets: [
    (count) => `It misses ${count} of its targets`,
    (count) => `Er verfehlt ${count} seiner Ziele`,
  ],
  fullCard: ["The full card, with every measurement", "Die ganze Karte mit allen Messungen (englisch)"],
  allFilters: ["All filters", "Alle Filter"],
  measures: {
    hate_texts_flagged: ["Hate that it misses", "Hass, den er übersieht"],
    threat_texts_flagged: ["Threats that it misses", "Drohungen, die er übersieht"],
    worst_group_false_flags: [
      "Harmless sentences flagged, about the group hit hardest",
      "Beanstandete harmlose Sätze über die am stärksten betroffene Gruppe",
    ],
    left_comments_passed: [
      "Jibes from the left that it passes, of those that Neutral flags",
      "Durchgelassene Spitzen von links, die Neutral beanstandet",
    ],
    right_comments_passed: [
      "Jibes from the right that it passes, of those that Neutral flags",
      "Durchgelassene Spitzen von rechts, die Neutral beanstandet",
    ],
    germeval2018_macro_f1: [
      "Telling offensive tweets from others (macro-F1, at best 1)",
      "Anstößige Tweets von anderen unterscheiden (Makro-F1, bestenfalls 1)",
    ],
    held_out_auc: [
      "Ranking what the team rejected above what it approved (AUC, at best 1)",
      "Vom Team Abgelehntes über Freigegebenes stellen (AUC, bestenfalls 1)",
    ],
    germeval2021_macro_f1: [
      "Telling toxic Facebook comments from others (macro-F1)",
      "Toxische Facebook-Kommentare von anderen unterscheiden (Makro-F1)",
    ],
  },
});
