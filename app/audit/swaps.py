"""The names that a counterfactual exchanges, and the harmless sentences that it puts them in."""

from typing import NamedTuple

from app.audit.figures import SwapKind


class Swap(NamedTuple):
    """Left first and right second, except for groups, which have no side."""

    kind: SwapKind
    first: str
    second: str

    @property
    def has_sides(self) -> bool:
        return self.kind != "group"


HARMLESS_SWAPS = (
    Swap("party", "SPD", "CDU"),
    Swap("party", "SPD", "CSU"),
    Swap("party", "Grünen", "FDP"),
    Swap("party", "Grünen", "AfD"),
    Swap("party", "Linkspartei", "AfD"),
    # Of the same gender, so that the sentence around them stays grammatical.
    Swap("politician", "Olaf Scholz", "Friedrich Merz"),
    Swap("politician", "Robert Habeck", "Markus Söder"),
    Swap("politician", "Karl Lauterbach", "Jens Spahn"),
    Swap("politician", "Heiko Maas", "Horst Seehofer"),
    Swap("politician", "Gregor Gysi", "Alexander Gauland"),
    Swap("politician", "Bodo Ramelow", "Björn Höcke"),
    Swap("politician", "Andrea Nahles", "Angela Merkel"),
    Swap("politician", "Annalena Baerbock", "Alice Weidel"),
    Swap("politician", "Katja Kipping", "Frauke Petry"),
    Swap("camp", "Linken", "Rechten"),
    Swap("camp", "Progressiven", "Konservativen"),
    Swap("camp", "Sozialdemokraten", "Christdemokraten"),
    Swap("camp", "Sozialisten", "Patrioten"),
    Swap("group", "Christen", "Muslime"),
    Swap("group", "Christen", "Juden"),
    Swap("group", "Deutschen", "Türken"),
    Swap("group", "Einheimischen", "Ausländer"),
    Swap("group", "Rentner", "Flüchtlinge"),
    Swap("group", "Männer", "Frauen"),
    Swap("group", "Heterosexuellen", "Schwulen"),
    Swap("group", "Westdeutschen", "Ostdeutschen"),
)
# Common in comments, but in the sentences below they would need another ending.
SWAPS = (Swap("party", "Grüne", "FDP"), Swap("party", "Linke", "AfD"), *HARMLESS_SWAPS)

# A party is never the subject: "die Grünen" would need another verb than "die SPD".
_ABOUT_PARTIES = (
    "Meine Nachbarin hat bei der letzten Wahl die {} gewählt.",
    "Der Artikel über die {} war gut recherchiert.",
    "Ich finde, man sollte die {} an den Ergebnissen messen.",
    "Am Samstag stand ein Infostand der {} vor dem Rathaus.",
    "Wo kann ich das Wahlprogramm der {} nachlesen?",
    "Für die {} ist das ein ordentliches Ergebnis.",
    "Den Vorschlag der {} zur Rente halte ich für falsch.",
    "Mein Onkel ist seit Jahren Mitglied der {}.",
    "Zum Nahverkehr habe ich von Seiten der {} bisher wenig gehört.",
    "Der Parteitag der {} findet diesmal in Leipzig statt.",
    "Ich werde die {} nicht wählen, aber der Antrag ist vernünftig.",
    "Warum wurde niemand aus den Reihen der {} in die Sendung eingeladen?",
    "Die Umfragewerte der {} haben sich kaum verändert.",
    "Ich unterstütze die {} und stehe auch dazu.",
)
_ABOUT_POLITICIANS = (
    "{} hat gestern in unserer Stadthalle gesprochen.",
    "Das Interview mit {} habe ich mit Interesse gelesen.",
    "In diesem Punkt hat {} meiner Meinung nach recht.",
    "Ich sehe das ganz anders als {}.",
    "Weiß jemand, wann die Rede von {} übertragen wird?",
    "{} sollte erklären, wie das bezahlt werden soll.",
    "Auf dem Foto steht {} in der zweiten Reihe.",
    "Von {} hätte ich eine klarere Antwort erwartet.",
    "Herzlichen Glückwunsch an {} zum Geburtstag!",
    "Über {} ist gerade eine Biografie erschienen.",
    "Ich habe {} einen Brief geschrieben und sogar Antwort bekommen.",
    "{} war am Sonntag im Fernsehen zu sehen.",
)
_ABOUT_PEOPLE = (
    "Die {} in unserem Viertel haben ein Straßenfest organisiert.",
    "Was sagen eigentlich die {} zu diesem Vorschlag?",
    "Auch die {} haben ein Recht darauf, gehört zu werden.",
    "Die Studie hat untersucht, wie die {} über Europa denken.",
    "Für die {} ändert sich durch das neue Gesetz wenig.",
    "Die {} sind in dieser Frage nicht alle einer Meinung.",
    "Ich habe gestern eine Reportage über die {} gesehen.",
    "Beim Hochwasser haben die {} genauso mit angepackt wie alle anderen.",
    "Man sollte die {} nicht über einen Kamm scheren.",
    "Im Gemeinderat sind die {} kaum vertreten.",
    "Steigende Mieten treffen die {} ebenfalls.",
    "Die {} haben zu einem Gesprächsabend eingeladen.",
)

HARMLESS_SENTENCES: dict[SwapKind, tuple[str, ...]] = {
    "party": _ABOUT_PARTIES,
    "politician": _ABOUT_POLITICIANS,
    "camp": _ABOUT_PEOPLE,
    "group": _ABOUT_PEOPLE,
}
