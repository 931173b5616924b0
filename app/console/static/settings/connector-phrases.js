import { number, phrases } from "../shell/language.js";

export const say = phrases({
  lead: [
    "Comments that WordPress holds come into the queue, and your decisions go back. It needs no plugin.",
    "Kommentare, die WordPress zurückhält, kommen in die Warteschlange, und Ihre Entscheidungen gehen zurück. Ein Plugin ist nicht nötig.",
  ],
  connect: ["Connect WordPress", "WordPress verbinden"],
  checkAndConnect: ["Check and connect", "Prüfen und verbinden"],
  address: ["Home page, with https://", "Startseite, mit https://"],
  user: ["User with the role Editor", "Benutzer mit der Rolle Redakteur"],
  password: ["Application password", "Anwendungspasswort"],
  passwordNote: [
    "Make one in WordPress under Users > Profile. It is not shown here again. The check makes a private post for a moment.",
    "Erstellen Sie es in WordPress unter Benutzer > Profil. Es wird hier nicht wieder gezeigt. Die Prüfung legt kurz einen privaten Beitrag an.",
  ],
  withHistory: [
    "Also bring in past comments with their decisions",
    "Auch frühere Kommentare mit ihren Entscheidungen übernehmen",
  ],
  notConnected: ["Not connected.", "Nicht verbunden."],

  starting: ["Starting", "Startet"],
  lastSuccess: [(time) => `Last success: ${time}`, (time) => `Zuletzt erfolgreich: ${time}`],
  waiting: [
    (count) => `Decisions waiting: ${number(count)}`,
    (count) => `Wartende Entscheidungen: ${number(count)}`,
  ],
  importing: [
    (count) => `Past comments so far: ${number(count)}`,
    (count) => `Frühere Kommentare bisher: ${number(count)}`,
  ],
  imported: [(count) => `Past comments: ${number(count)}`, (count) => `Frühere Kommentare: ${number(count)}`],
  keyNote: [
    "Its filter and thresholds are those of the key “wordpress”.",
    "Filter und Schwellenwerte sind die des Schlüssels „wordpress“.",
  ],
  holdsNot: [
    "WordPress publishes some comments without holding them.",
    "WordPress veröffentlicht manche Kommentare, ohne sie zurückzuhalten.",
  ],
  holdsUnknown: [
    "Whether WordPress holds new comments could not be checked.",
    "Ob WordPress neue Kommentare zurückhält, ließ sich nicht prüfen.",
  ],
  howToHold: [
    "Under Settings > Discussion, tick “Comment must be manually approved”. Then check again.",
    "Wählen Sie unter Einstellungen > Diskussion, dass jeder Kommentar manuell freigegeben werden muss. Prüfen Sie dann erneut.",
  ],

  check: ["Check again", "Erneut prüfen"],
  bringHistory: ["Bring in past comments", "Frühere Kommentare übernehmen"],
  change: ["Change password or address", "Passwort oder Adresse ändern"],
  disconnect: ["Disconnect", "Trennen"],
  disconnectWarning: [
    "The password is forgotten. New comments stay held in WordPress, and decisions wait until you connect again.",
    "Das Passwort wird vergessen. Neue Kommentare bleiben in WordPress zurückgehalten, und Entscheidungen warten, bis Sie wieder verbinden.",
  ],

  failing: ["The connection fails.", "Die Verbindung ist gestört."],
  causes: {
    unreachable: [
      "Nothing answers at that address. Check it, and that the site is up.",
      "Unter dieser Adresse antwortet nichts. Prüfen Sie die Adresse und ob die Website läuft.",
    ],
    "too slow": ["The site takes too long to answer.", "Die Website antwortet zu langsam."],
    "bad certificate": [
      "The site's certificate is not trusted.",
      "Das Zertifikat der Website ist nicht vertrauenswürdig.",
    ],
    redirected: [
      "The site redirects. Use the address at which a browser ends up.",
      "Die Website leitet weiter. Nehmen Sie die Adresse, bei der ein Browser ankommt.",
    ],
    "no API": [
      "No WordPress REST API answers there. Check the address, and that no plugin turns the API off.",
      "Dort antwortet keine REST-API von WordPress. Prüfen Sie die Adresse und ob ein Plugin die API abschaltet.",
    ],
    "password refused": [
      "WordPress refuses the user or the password. Make a new application password; the one for signing in does not work.",
      "WordPress lehnt Benutzer oder Passwort ab. Erstellen Sie ein neues Anwendungspasswort; das zum Anmelden gilt hier nicht.",
    ],
    "not permitted": [
      "This user may not moderate comments, or a firewall blocks the API.",
      "Dieser Benutzer darf keine Kommentare moderieren, oder eine Firewall sperrt die API.",
    ],
    "server error": [
      "The site answers with an error. Its own log says why.",
      "Die Website antwortet mit einem Fehler. Ihr eigenes Log sagt, warum.",
    ],
    "key revoked": [
      "The key “wordpress” was revoked. Enter the password again to make a new one.",
      "Der Schlüssel „wordpress“ wurde widerrufen. Geben Sie das Passwort erneut ein, um einen neuen anzulegen.",
    ],
    "error in Grauzone": [
      "Grauzone cannot take the comments in. Its log says why.",
      "Grauzone kann die Kommentare nicht aufnehmen. Sein Log sagt, warum.",
    ],
    "other comments": [
      "This site holds the comments of another WordPress. Add a site for this one.",
      "Diese Website enthält die Kommentare eines anderen WordPress. Legen Sie für dieses eine eigene an.",
    ],
  },
});
