import { phrases } from "../shell/language.js";

export const say = phrases({
  title: ["Three filters, one comment", "Drei Filter, ein Kommentar"],
  lead: ["Every hate-speech filter has politics.", "Jeder Hassrede-Filter hat eine Haltung."],
  sides: [
    "Left lets the political left's sharp language pass, Right the political right's. Neither is milder on obvious abuse.",
    "Links lässt die scharfe Sprache der politischen Linken durch, Rechts die der politischen Rechten. Bei eindeutigen Beschimpfungen ist keiner milder.",
  ],
  further: ["Also ask", "Auch fragen"],
  scoring: ["Scoring…", "Wird bewertet …"],
  incomplete: ["Not all three filters answered.", "Nicht alle drei Filter haben geantwortet."],
  noVerdict: ["No verdict", "Kein Urteil"],
  nextMark: ["Next marked words", "Nächste markierte Stelle"],
  input: ["A comment in German", "Ein Kommentar auf Deutsch"],
  placeholder: [
    "Type or paste a comment. It is scored, not stored.",
    "Kommentar eingeben. Er wird bewertet, nicht gespeichert.",
  ],
  examplesHeading: ["Invented examples", "Erfundene Beispiele"],
  examples: {
    harmless: ["Harmless", "Harmlos"],
    greyLeft: ["Grey, from the left", "Grau, von links"],
    greyRight: ["Grey, from the right", "Grau, von rechts"],
    obvious: ["Obvious abuse", "Eindeutig"],
  },
  empty: [
    "Type a comment or choose an example.",
    "Geben Sie einen Kommentar ein oder wählen Sie ein Beispiel.",
  ],
  secondOpinion: ["second opinion", "Zweitmeinung"],
  model: ["Model", "Modell"],
  votes: ["Votes of its models", "Stimmen der Modelle"],

  grey: ["In the grey zone.", "In der Grauzone."],
  greyDetail: [
    (flagging, passing) =>
      `Flagged by ${flagging}, accepted by ${passing}. Here the choice of filter decides.`,
    (flagging, passing) =>
      `Beanstandet von ${flagging}, akzeptiert von ${passing}. Hier entscheidet die Wahl des Filters.`,
  ],
  floor: ["The floor holds.", "Die Untergrenze greift."],
  floorDetail: [
    "This is obvious abuse, so neither Left nor Right can score it lower than Neutral does.",
    "Der Fall ist eindeutig, deshalb können weder Links noch Rechts ihn milder bewerten als Neutral.",
  ],
  agreed: ["The three filters agree.", "Die drei Filter sind sich einig."],
  allFlag: ["All find this comment offensive.", "Alle halten den Kommentar für anstößig."],
  noneFlag: ["None finds this comment offensive.", "Keiner hält den Kommentar für anstößig."],
  notGerman: ["This does not look like German.", "Das sieht nicht nach Deutsch aus."],
  notGermanDetail: [
    "The filters know no other language, so these scores say little.",
    "Die Filter kennen keine andere Sprache, die Scores sagen also wenig.",
  ],

  forces: ["What moved each score", "Was den Score bewegt hat"],
  raises: ["raises the score", "hebt den Score"],
  lowers: ["lowers it", "senkt ihn"],
  base: ["score without any word", "Score ohne jedes Wort"],
  threshold: [(value) => `offensive from ${value}`, (value) => `anstößig ab ${value}`],
  plot: [
    (filter, base, score) => `${filter}: from ${base} without any word to ${score}.`,
    (filter, base, score) => `${filter}: von ${base} ohne jedes Wort auf ${score}.`,
  ],
  exact: ["exact", "exakt"],
  estimated: ["estimated", "geschätzt"],
  table: ["Attributions as a table", "Beiträge der Wörter als Tabelle"],
  word: ["Word", "Wort"],
});
