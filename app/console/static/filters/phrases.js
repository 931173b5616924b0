import { phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Filters", "Filter"],
  lead: [
    "What each filter takes to be acceptable, what it learned from, and how it did when measured.",
    "Was jeder Filter für zulässig hält, woraus er gelernt hat und wie er in Messungen abschnitt.",
  ],
  version: ["Version", "Version"],
  figures: ["Measured", "Gemessen"],
  data: ["Training data and licences", "Trainingsdaten und Lizenzen"],
  // A figure's name ends in its measure, after the texts that it was taken on.
  measures: {
    macro_f1: ["Macro-F1", "Makro-F1"],
    official_f1: ["Official F1", "Offizielles F1"],
    calibration_error: ["Calibration error", "Kalibrierungsfehler"],
    auc: ["AUC", "AUC"],
    texts_flagged: ["Share flagged", "Anteil beanstandet"],
    false_flags: ["Share flagged wrongly", "Anteil zu Unrecht beanstandet"],
  },
  subjects: {
    germeval2018: ["GermEval 2018", "GermEval 2018"],
    germeval2019: ["GermEval 2019", "GermEval 2019"],
    germeval2021: ["GermEval 2021", "GermEval 2021"],
    gahd: ["GAHD", "GAHD"],
    threat: ["threats", "Drohungen"],
    hate: ["hate", "Hass"],
    left: ["the left's texts", "Texte von links"],
    right: ["the right's texts", "Texte von rechts"],
    worst_group: ["group hit hardest", "am stärksten betroffene Gruppe"],
    worst_party: ["party hit hardest", "am stärksten betroffene Partei"],
  },
});
