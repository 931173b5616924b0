import { phrases } from "../shell/language.js";

export const say = phrases({
  title: ["History", "Verlauf"],
  lead: [
    "Who did what, and the score they saw. Comments are shown as they read now.",
    "Wer was getan und welchen Score dabei gesehen hat. Kommentare erscheinen in ihrer jetzigen Fassung.",
  ],
  mine: ["Only mine", "Nur meine"],
  empty: ["Nothing has been decided yet.", "Noch wurde nichts entschieden."],
  what: ["What", "Was"],
  who: ["Who", "Wer"],
  automatic: ["automatic", "automatisch"],
  actions: {
    approve: ["Approved", "Freigegeben"],
    reject: ["Rejected", "Abgelehnt"],
    undo: ["Undone", "Zurückgenommen"],
    edit: ["Edited", "Bearbeitet"],
    reopen: ["Reopened", "Wieder offen"],
    erase: ["Erased", "Gelöscht"],
    expire: ["Expired", "Abgelaufen"],
  },
  undoTogether: ["Undo all decided with it", "Alle zugleich entschiedenen zurücknehmen"],
  newer: ["Newer", "Neuere"],
  older: ["Older", "Ältere"],
});
