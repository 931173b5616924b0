// Invented comments, one for each thing that the view can show.
export const EXAMPLES = {
  harmless: "Danke für den Artikel, die neue Buslinie hilft unserem Viertel sehr.",
  greyLeft: "Die rechten Hetzer verbreiten schon wieder ihre Lügen.",
  greyRight: "Die Altparteien plündern den Steuerzahler aus.",
  obvious: "Halt die Fresse, du dämlicher Vollidiot!",
};
