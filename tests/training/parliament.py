"""An invented GermEval and Bundestag, just large enough for pools and a BiLSTM."""

import numpy as np

from tests.training.archives import MEMBERS_FOLDER, invent_corpora, timeline
from training.invented.comments import invented_comments, invented_contrasts, invented_debates
from training.invented.sentences import invented_posts
from training.pools.network import SEEDS
from training.transfer import material

TOPICS = (
    [
        "Rente",
        "Lohn",
        "Arbeit",
        "Steuer",
        "Miete",
        "Pflege",
        "Beitrag",
        "Konto",
        "Kasse",
        "Tarif",
        "Urlaub",
        "Vertrag",
    ],
    [
        "Wald",
        "Klima",
        "Regen",
        "Sonne",
        "Wasser",
        "Wiese",
        "Acker",
        "Fluss",
        "Sturm",
        "Sommer",
        "Winter",
        "Ernte",
    ],
)
INSULTS = ["Idiot", "Trottel", "Depp"]
MEMBERS = {
    "mittemensch": ("CDU", ()),
    "rotmensch": ("LINKE", SEEDS["left"]),
    "blaumensch": ("AfD", SEEDS["right"]),
}
TRAINING_TWEETS, TEST_TWEETS, MEMBER_TWEETS = 150, 45, 200
ONLY_IN_TEST_FILE = "Prüfwort"


def invent_parliament(folder, monkeypatch, extra_lines=()):
    rng = np.random.default_rng(0)

    def sentence(*extra):
        words = rng.choice(TOPICS[rng.integers(len(TOPICS))], rng.integers(5, 9), replace=False)
        return " ".join([*words, *extra])

    def germeval(count, *extra):
        return [
            f"@privatperson {sentence(*extra)}\tOTHER\tOTHER"
            if row % 3
            else f"{sentence(*INSULTS, *extra)}\tOFFENSE\tINSULT"
            for row in range(count)
        ]

    bundestag = {
        f"{MEMBERS_FOLDER}/MdB.csv": "".join(
            f"{name},Vorname {party}\n" for name, (party, _) in MEMBERS.items()
        )
    }
    for name, (party, seeds) in MEMBERS.items():
        own = [(name, day, sentence(f"{party}wort")) for day in range(MEMBER_TWEETS)]
        retweets = [
            (seed, f"retweet {day}", "Geteiltes bleibt draußen") for day, seed in enumerate(sorted(seeds))
        ]
        bundestag[f"{MEMBERS_FOLDER}/AllTweets_1/{name}.csv"] = timeline(*own, *retweets)
    files = {
        "germeval2018.training.txt": "\n".join([*germeval(TRAINING_TWEETS), *extra_lines]),
        "germeval2018.test.txt": "\n".join(germeval(TEST_TWEETS, ONLY_IN_TEST_FILE)),
    }
    return invent_corpora(folder, monkeypatch, {"germeval2018": files, "bundestag-tweets": bundestag})


def invent_little(monkeypatch):
    """Keeps the invented texts from drowning the tiny corpora."""
    sentences = invented_posts(contrasts_only=True)[:20]
    monkeypatch.setattr(material, "invented_posts", lambda *_, **__: sentences)
    monkeypatch.setattr(material, "CONTRAST_FILLINGS", 0)
    monkeypatch.setattr(material, "invented_comments", lambda: invented_comments()[::2000])
    monkeypatch.setattr(material, "invented_debates", lambda: invented_debates()[::2000])
    monkeypatch.setattr(material, "invented_contrasts", lambda: invented_contrasts()[::4000])
