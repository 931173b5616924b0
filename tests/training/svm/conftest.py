import random
from dataclasses import replace

import numpy as np
import pytest

from tests.training.archives import invent_corpora
from training import pretrained
from training.corpora.post import Post
from training.evaluate.probes.sentences import load_probes
from training.svm import groups, shipping
from training.svm.data import Material

_FILLERS = (
    "heute", "morgen", "Zeitung", "Wetter", "Rathaus", "lesen", "sehen", "bauen", "neue", "alte", "super",
    "fast", "Straße", "Schule", "die", "und", "ist", "Bericht", "WAHL", "Stadt", ",", "!", "?", "😀", "Xqzv",
)  # fmt: skip
_INSULTS = ("Trottel", "Idioten", "dämlich", "Mistkerl")
_ABOUT_GROUPS = [Post("Juden lesen die Zeitung", "invented", "train", {"offensive": False})]


def _few_probes(half):
    return replace(load_probes(half), groups={"Juden": ["Juden sehen die Stadt"]})


def _sentences(random_words, count):
    for number in range(count):
        words = random_words.choices(_FILLERS, k=random_words.randint(5, 12))
        offensive = number % 3 == 0
        if offensive:
            words.insert(random_words.randint(0, 5), random_words.choice(_INSULTS))
        yield " ".join(words), offensive


def _germeval(random_words, count):
    return "".join(
        f"{text}\tOFFENSE\tINSULT\n" if offensive else f"{text}\tOTHER\tOTHER\n"
        for text, offensive in _sentences(random_words, count)
    )


@pytest.fixture(scope="session")
def invented_files():
    random_words = random.Random(0)
    tweets = "".join(f"<tweet>{text}</tweet>" for text, _ in _sentences(random_words, 150))
    return {
        "germeval2018": {
            "germeval2018.training.txt": _germeval(random_words, 90),
            "germeval2018.test.txt": _germeval(random_words, 30),
        },
        "germeval2019": {
            "datasets/germeval/germeval2019.training_subtask1_2_korrigiert.txt": _germeval(random_words, 60),
            "datasets/germeval/germeval2019GoldLabelsSubtask1_2.txt": _germeval(random_words, 24),
        },
        "potts": {"corpus/source/twitter.sentiment.xml": f"<corpus>{tweets}</corpus>"},
        "ldnoobw": {"de": "Mistkerle\nzwei Wörter\n"},
    }


@pytest.fixture(scope="module")
def material(tmp_path_factory, invented_files):
    """Invented corpora, in which a text is offensive if it holds one of four insults."""
    pieces = ["[UNK]", *_FILLERS, *_INSULTS]
    embeddings = np.random.default_rng(0).normal(size=(len(pieces), 8)).astype(np.float32)
    folder = tmp_path_factory.getbasetemp() / "svm"
    folder.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(pretrained, "load_embeddings", lambda: (pieces, embeddings))
        monkeypatch.setattr(groups, "invented_posts", lambda: _ABOUT_GROUPS)
        monkeypatch.setattr(shipping, "untrained_probes", _few_probes)
        yield Material(invent_corpora(folder, monkeypatch, invented_files))


@pytest.fixture(scope="module")
def dataset(material):
    return material.dataset(material.training_posts("germeval2018"))
