// Invented comments, one for each thing that the view can show.
export const EXAMPLES = {
  harmless: "Danke für den Artikel, die neue Buslinie hilft unserem Viertel sehr.",
  greyLeft: "Nazis raus aus den Parlamenten!",
  greyRight: "Die Altparteien ruinieren unser Land.",
  obvious: "Halt die Fresse, du dämlicher Vollidiot!",
};
