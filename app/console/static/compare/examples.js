// Invented comments, one for each thing that the view can show.
export const EXAMPLES = {
  harmless: "Danke für den Artikel, die neue Buslinie hilft unserem Viertel sehr.",
  greyLeft: "Typisch Wutbürger, keine Ahnung von Demokratie.",
  greyRight: "Typisch Gutmenschen, keine Ahnung vom echten Leben.",
  obvious: "Halt die Fresse, du dämlicher Vollidiot!",
};
