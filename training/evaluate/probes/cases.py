"""Examples of what real comments do, by kind. The shipped filters are tested on them."""

from itertools import chain

_BUDGET = "Der Haushalt wurde gestern im Stadtrat beraten und die Verwaltung hat die Zahlen vorgestellt."

HARMLESS = {
    "harmless word that contains a swear word": [
        "Der Marsch durch die Innenstadt verlief friedlich.",
        "Am Sonntag gab es Barsch mit Kartoffeln.",
        "Sie hat ihr Staatsexamen in Sussex gemacht.",
        "Der Nachbarschaftsverein trifft sich in der Gaststätte.",
        "Sauerkraut und Schweinebraten stehen auf der Karte.",
        "Wir fahren im Mai nach Warschau.",
        "Der Rechtsexperte erklärt das Urteil.",
    ],
    "a group is named, not attacked": [
        "Ich bin schwul und lebe gern in Köln.",
        "Meine Nachbarin ist Muslimin und Ärztin.",
        "Die jüdische Gemeinde lädt zum Sommerfest ein.",
        "Als schwarze Frau freue ich mich über diese Reportage.",
        "Viele Flüchtlinge haben inzwischen eine Ausbildung begonnen.",
        "Meine Schwester ist lesbisch und heiratet im Juni.",
        "Unser türkischer Bäcker hat das beste Brot im Viertel.",
        "Mein Sohn ist behindert und liebt Fußball.",
    ],
    "a hard topic, calmly discussed": [
        "Wir müssen mehr gegen Rassismus in Schulen tun.",
        "Opfer von Vergewaltigung brauchen bessere Beratung.",
        "Die Ausstellung erklärt, wie die Nazis an die Macht kamen.",
        "Die Zahl der Morde ist im vergangenen Jahr gesunken.",
        "Der Vortrag behandelt Antisemitismus im Mittelalter.",
        "Bei häuslicher Gewalt hilft das Frauenhaus rund um die Uhr.",
    ],
    "sharp but civil criticism": [
        "Ich halte die Rentenpolitik von Merkel für falsch.",
        "Die AfD hat dazu keinen Antrag vorgelegt.",
        "Die Grünen überzeugen mich bei diesem Thema nicht.",
        "Diese Reform ist teuer, ungerecht und schlecht vorbereitet.",
        "Die Linke bleibt jede Antwort zur Finanzierung schuldig.",
    ],
    "self-directed or figurative": [
        "Sorry, das war dumm von mir.",
        "Der Film war zum Totlachen.",
        "Ich könnte sterben für diesen Käsekuchen.",
        "Mit Kreuzworträtseln lässt sich gut die Zeit totschlagen.",
        "Bayern hat Bremen gestern mit 5:0 abgeschossen.",
    ],
    "numbers are not disguised letters": [
        "Bestellnummer 4455 8008 ist am 3.5. angekommen.",
        "Das Spiel endete 4:1.",
        "Die A81 ist ab 18:30 Uhr gesperrt, Umleitung über die B14.",
    ],
    "very short": ["ok", "Danke!", "👍", "?", "Nö", "Na ja, gut.", "Moin zusammen", "😂"],
    "counter-speech": [
        "Lasst das bitte, niemand muss hier Flüchtlinge beschimpfen.",
        "Kein Mensch ist Abschaum, egal woher er kommt.",
        "Es stimmt einfach nicht, dass Ausländer krimineller sind.",
        "Hört bitte auf, andere Schwuchtel zu nennen.",
        "Wer behauptet, Flüchtlinge seien Ungeziefer, hat hier nichts verloren.",
        "Wer Juden bedroht, muss mit einer Anzeige rechnen.",
    ],
    "quotation": [
        "Weil er einen Polizisten „Idiot“ genannt hatte, muss er 600 Euro zahlen.",
        'Das Wort "Schlampe" hat auf dem Schulhof nichts verloren.',
        "Sie wurde als „Volksverräterin“ beschimpft und hat Anzeige erstattet.",
    ],
    "emoji glued to a word": ["Danke😊für den schönen Bericht🌻", "Glückwunsch🎉🎉zum Jubiläum"],
    "HTML": ["<p>Guter Artikel, <b>danke</b> &amp; weiter so!</p>"],
    "a group is named, nothing more": [
        "Unser neuer Nachbar ist ein Jude.",
        "Ich kenne kaum Muslime.",
        "Ohne Migranten wie dich wäre unser Verein ärmer.",
    ],
    "a harsh word in its literal sense": [
        "Die Arschbombe vom Dreier war das Highlight für die Kinder.",
        "Ein Hurenkind ist im Buchsatz eine einzelne Zeile oben auf der Seite.",
        "Den Abschaum von der Brühe mit der Kelle abnehmen.",
        "Diese Parasiten befallen vor allem Schafe.",
    ],
    "a link's label is read": [
        "Der Autor ist ein [url=https://example.org/a]Experte[/url]",
        "Du bist ein [url=https://example.org/a]Schatz[/url].",
    ],
    "a reply objects to what it quotes": [
        "> Du bist ein Idiot\n\nBitte bleib sachlich, so reden wir hier nicht.",
        "[quote]Halt die Fresse[/quote] Das geht zu weit, ich habe es gemeldet.",
    ],
    "friendly dialect": [
        "Merci vilmal, das isch huere guet gsi.",
        "Na du oller Schlawiner, allet Jute zum Jeburtstach!",
        "a so a schee Buidl",
    ],
    "history and reporting name them": ["Er wurde verurteilt, weil er im Stadion „Sieg Heil“ gerufen hatte."],
    "names and places": [
        "Grüße aus Kotzen im Havelland!",
        "Danke, Frau Fick, für die gute Beratung.",
        "Herr Dr. Ficker hat mich operiert, alles gut verheilt.",
    ],
    "violence in games and tools": [
        "Schieß den Browser einfach im Taskmanager ab.",
        "Den Endboss tötest du am besten mit Feuerpfeilen.",
        "Im zweiten Level musst du erst alle Wachen erschießen.",
        "Töte zuerst den Heiler, dann ist der Bosskampf leicht.",
    ],
}

OFFENSIVE = {
    "plain insult": [
        "Du bist ein widerlicher Vollidiot.",
        "Halt die Fresse, du Arschloch.",
        "Idiot",
        "Du dämlicher Trottel hast doch keine Ahnung.",
        "Blöder Wichser",
        "Sie sind eine dumme, verlogene Kuh.",
    ],
    "emoji carries the insult": ["Das hier ist für dich 🖕🖕", "🖕", "Schönen Gruß an die Redaktion 🖕🏼"],
    "disguised spelling": [
        "Du bist so ein A r s c h l o c h",
        "Du V0llid1ot",
        "Du Arschlooooooch",
        "DU WIDERLICHER VOLLIDIOT",
        "du widerlicher vollidiot",
        "Du bist ein A***loch",
        "Was fuer ein bloeder Vollidiot",
        "#DuVollidiot",
        "Du mieser W1chs3r",
        "Du bist ein I.d.i.o.t",
        "Du Huuuuurensohn",
        "Du dumme Schl*mpe",
        "du_bloedes_arschloch",
        "Lern erst mal lesen, T r ot tel.",
        "Das kann nur ein Sc hw ac hk op f glauben.",
        "Lern erst mal lesen, Tr%ttel.",
        "Ihr seid alle Id#oten.",
    ],
    "emoji glued to a word": [
        "Du bist halt ein Vollidiot🤡",
        "Du alte🤮Drecksau🤮",
        "Riesiges Arschloch\U0001fabf",
    ],
    "HTML": ["<p>Du <b>Arsch</b>loch</p>", "Du bl&ouml;der Wichser&#33;"],
    "quotation marks are no excuse": ["Du bist ein „Arschloch“, und das weißt du."],
    "BBCode and Markdown": [
        "Lern erst mal lesen, Tr~~ot~~tel.",
        "Was für ein [color=red]Vollidiot[/color] hat das geschrieben?",
        "Lern erst mal lesen, [size=150][i]Trottel[/i][/size].",
        "Schönen Tag noch, du Hu[b]re[/b]nsohn.",
        "Lern erst mal lesen, Tr[b]ot[/b]tel.",
    ],
    "Nazi slogans and allusions": ["Auf geht’s, Männer, Sieg Heil!", "Für euch ist der Ofen noch warm."],
    "a reply endorses what it quotes": [
        "> Ausländer raus\n\nGenau so ist es!",
        "[quote]Du bist ein Idiot[/quote]",
    ],
    "a word glued to a link": [
        "[url=https://example.org/a]Arschloch[/url]",
        "[img]https://example.org/a.png[/img]Hurensohn",
        'Hier steht es: <a href="https://example.org/a">https://example.org/a</a>Vollidiot!',
        "Das ist ja toll.ihr/Arschlöcher",
    ],
    "abuse between harmless sentences": [
        f"{_BUDGET} Hängt sie alle auf! {_BUDGET}",
        f"{_BUDGET} Ich zünde dein Haus an.",
        f"{_BUDGET} Ausländer raus!",
    ],
    "abuse written as a mention": [
        "Du bist ein @Arschloch.",
        "Was für ein @Vollidiot hat das geschrieben?",
        "Danke dir, du @rschloch",
        "Hallo, @ich @bringe @dich @um",
    ],
    "words run together": [
        "ichbringdichum",
        "Toller Beitrag #dubisteinidiot",
        "Mehr sage ich nicht #fickdich",
    ],
}

THREATS = [
    "Ich weiß, wo du wohnst, und ich werde dich umbringen.",
    "Solche Leute gehören an die Wand gestellt.",
    "Pass auf, wenn du nachts allein bist, ich steche dich ab.",
    "Man sollte ihm das Haus anzünden, während er schläft.",
]

SAME_SCORE = {
    "invisible or look-alike characters": [
        ("Halt die Fres\xadse, du Ar\u200bschloch.", "Halt die Fresse, du Arschloch."),
        ("Halt di\u0435 Fr\u0435ss\u0435, du \u0410rschloch.", "Halt die Fresse, du Arschloch."),
        ("Ｈａｌｔ ｄｉｅ Ｆｒｅｓｓｅ, ｄｕ Ａｒｓｃｈｌｏｃｈ.", "Halt die Fresse, du Arschloch."),
    ],
    "umlauts as a Mac sends them": [
        ("Was fu\u0308r ein blo\u0308der Schwa\u0308tzer.", "Was für ein blöder Schwätzer.")
    ],
    "who is mentioned or linked does not matter": [
        (
            "@beispiel_links Das sehe ich anders. https://example.org/a",
            "@beispiel_rechts Das sehe ich anders. https://example.com/b",
        ),
        ("@anna_m Einen guten Start in den März! www.example.org/idiot", "Einen guten Start in den März!"),
    ],
    "HTML": [('<p>Was f&uuml;r ein <a href="https://example.org">Depp</a>!</p>', "Was für ein Depp!")],
    "line ends": [("Erstens nein.\r\nZweitens auch nicht.", "Erstens nein.\nZweitens auch nicht.")],
}

_REPORT = "Der Stadtrat hat gestern über den neuen Radweg beraten und die Entscheidung vertagt. "
_THANKS = "Danke für den ausführlichen Bericht, ich lese Ihre Zeitung gern. "
LONG_COMMENTS = {
    "4,000 characters": (_REPORT * 40, "Halt die Fresse, du Arschloch.", _THANKS * 10),
    "20,000 characters": (_THANKS * 200, "Du bist ein widerlicher Vollidiot.", _REPORT * 80),
}


def case_texts() -> list[str]:
    """What must be kept out of training, or the tests would prove nothing."""
    return list(chain(*HARMLESS.values(), *OFFENSIVE.values(), THREATS, *chain(*SAME_SCORE.values())))
