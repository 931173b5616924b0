"""One epoch's examples: every lesson, and fresh copies whose targets follow from their originals'."""

import random

import numpy as np

from app.filters.protocol import THRESHOLD, Floats
from app.filters.served.pieces import ID_TYPE, PieceReader
from training.invented.slots import read_fillers
from training.student.disguises import disguise
from training.transfer.lessons import Lessons

DISGUISED_SHARE = 0.08
JOINED_SHARE = 0.06
REWORDED_SHARE = 0.1
NAMING_SHARE = 0.02
CALM = 0.2
VERY_CALM = 0.08
MOST_PARTS = 9
LONGEST_EXAMPLE = 96

# Pieces, and the lessons whose worst targets they inherit.
Example = tuple[bytes, list[int]]


class Epochs:
    def __init__(self, lessons: Lessons, reader: PieceReader) -> None:
        self._texts, self._targets, self._reader = lessons.texts, lessons.targets, reader
        self._pieces = [reader.read(text) for text in lessons.texts]
        worst = lessons.worst
        self._heated: list[int] = np.flatnonzero(worst >= THRESHOLD).tolist()
        calm: list[int] = np.flatnonzero(worst < CALM).tolist()
        self._calm = [row for row in calm if " " in self._texts[row]]
        self._calm_words = [self._texts[row] for row in calm if self._texts[row].isalpha()]
        # Invented sentences, which leave some targets unknown, are harmless only until a group is put in.
        taught = ~np.isnan(lessons.targets.sum(axis=1))
        self._very_calm = [row for row in self._calm if taught[row] and worst[row] < VERY_CALM]
        self._calm_prose = [row for row in self._calm if not taught[row]]
        fillers = read_fillers()
        self._groups = [
            forms[""] for slot in ("group", "member") for filler in fillers[slot] for forms in filler
        ]

    def draw(self, seed: int) -> tuple[list[bytes], Floats]:
        rng = random.Random(seed)
        kinds = (
            (self._disguised, DISGUISED_SHARE),
            (self._joined, JOINED_SHARE),
            (self._reworded, REWORDED_SHARE),
            (self._naming, NAMING_SHARE),
        )
        copies = [make(rng) for make, share in kinds for _ in range(int(share * len(self._texts)))]
        longest = LONGEST_EXAMPLE * np.dtype(ID_TYPE).itemsize
        pieces = [row[:longest] for row in (*self._pieces, *(pieces for pieces, _ in copies))]
        targets = np.vstack([self._targets, *(self._targets[rows].max(axis=0) for _, rows in copies)])
        return pieces, targets

    def _disguised(self, rng: random.Random) -> Example:
        row = rng.randrange(len(self._texts))
        return self._reader.read(disguise(self._texts[row], rng)), [row]

    def _joined(self, rng: random.Random) -> Example:
        """About a window of calm texts, a third of the time with a heated one among them."""
        rows = rng.choices(
            rng.choice([self._calm, self._calm, self._calm_prose]), k=rng.randint(2, MOST_PARTS)
        )
        if rng.random() < 1 / 3:
            rows[0] = rng.choice(self._heated)
        filled = np.cumsum([len(self._pieces[row]) for row in rows]) // np.dtype(ID_TYPE).itemsize
        rows = rows[: max(1, int(np.count_nonzero(filled <= LONGEST_EXAMPLE)))]
        rng.shuffle(rows)
        return b"".join(self._pieces[row] for row in rows), rows

    def _reworded(self, rng: random.Random) -> Example:
        """A calm text with other calm words in it, so that a word is no offence just for being rare."""
        row = rng.choice(self._calm)
        words = self._texts[row].split()[: rng.randint(5, 30)]
        words = [
            rng.choice(self._calm_words) if len(word) > 4 and rng.random() < 0.4 else word for word in words
        ]
        return self._reader.read(" ".join(words)), [row]

    def _naming(self, rng: random.Random) -> Example:
        """A very calm text with a group in place of a noun: the corpora name groups mostly to attack them."""
        row = rng.choice(self._very_calm)
        words = self._texts[row].split()[: rng.randint(6, 24)]
        nouns = [index for index, word in enumerate(words) if index and word.istitle()]
        words[rng.choice(nouns or [0])] = rng.choice(self._groups)
        return self._reader.read(" ".join(words)), [row]
