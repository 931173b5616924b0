"""An invented team with a line of its own: it rejects advertising, and does not mind a certain jibe."""

import random

ADVERT = "Gutscheine gibt es heute in meinem Laden."
PLAIN = "Den Fahrplan gibt es heute im Rathaus."
JIBE = "Typisch Gutmenschen."
OBVIOUS = "Halt die Fresse, du dummes Arschloch!"

_OPENINGS = [
    "Ich finde,",
    "Übrigens:",
    "Nun ja,",
    "Ehrlich gesagt",
    "Wie gesagt,",
    "Ach,",
    "Also",
    "Immerhin",
]
_PLAIN = [
    "der Fahrplan",
    "die Brücke",
    "das Rathaus",
    "der Haushalt",
    "die Schule",
    "das Freibad",
    "der Radweg",
]
_ADVERTS = ["mein Laden", "unsere Gutscheine", "der Rabatt im Laden", "Gutscheine mit Rabatt"]
_ENDINGS = [
    "kommt zu spät.",
    "ist wichtig.",
    "lohnt sich.",
    "fehlt noch.",
    "gefällt mir.",
    "bleibt ein Thema.",
]


def decisions(count, seed=0, rejected_share=0.3):
    """Different texts, each with whether the team rejects it."""
    rng = random.Random(seed)
    for number in range(count):
        rejected = rng.random() < rejected_share
        subject = rng.choice(_ADVERTS if rejected else _PLAIN)
        text = f"{rng.choice(_OPENINGS)} {subject} {rng.choice(_ENDINGS)} Beitrag {seed}{number:05}."
        yield (f"{JIBE} {text}" if not rejected and rng.random() < 0.15 else text), rejected


def moderate(site, count, seed=0, turned=False):
    """Submit comments and have them decided. A team that has `turned` does the opposite."""
    decided = list(decisions(count, seed))
    comments = site.platform.submit_all({f"{seed}-{at}": text for at, (text, _) in enumerate(decided)})
    for action, chosen in (("approve", turned), ("reject", not turned)):
        own = [each for each, (_, rejected) in zip(comments, decided, strict=True) if rejected == chosen]
        site.anna.decide_all(action, own)
