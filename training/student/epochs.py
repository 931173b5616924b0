"""One epoch's examples: every lesson, and fresh copies whose targets follow from their originals'."""

import random

import numpy as np

from app.filters.bilstm.pieces import PieceReader
from app.filters.protocol import THRESHOLD, Floats
from app.text.sentences import split_sentences
from training.invented.slots import group_names
from training.labels import ATTITUDES, VERDICTS, VOICE_COLUMNS
from training.student.disguises import disguise
from training.student.network import BREAK, read_example
from training.transfer.lessons import Lessons
from training.transfer.recombined import recombined

DISGUISED_SHARE = 0.07
JOINED_SHARE = 0.035
REWORDED_SHARE = 0.08
NAMING_SHARE = 0.035
EXCERPT_SHARE = 0.05
RECOMBINED_PER_CLAUSE = 1.3
MILD = 0.2
SURELY_HARMLESS = 0.08
MOST_PARTS = 9
RUN_ON_SHARE = 0.5
LONGEST_EXAMPLE = 96 * len(BREAK)

# Pieces, and their targets.
Example = tuple[bytes, Floats]


class Epochs:
    def __init__(self, lessons: Lessons, clauses: Lessons, reader: PieceReader) -> None:
        self._clauses = clauses
        self._texts, self._targets, self._reader = lessons.texts, lessons.targets, reader
        examples = {text: read_example(reader, text) for text in set(lessons.texts)}
        self._examples = [examples[text] for text in lessons.texts]
        worst = np.where([bool(example) for example in self._examples], lessons.worst, np.nan)
        self._heated: list[int] = np.flatnonzero(worst >= THRESHOLD).tolist()
        mild: list[int] = np.flatnonzero(worst < MILD).tolist()
        self._mild = [row for row in mild if " " in self._texts[row]]
        self._mild_words = [self._texts[row] for row in mild if self._texts[row].isalpha()]
        # Invented sentences, which leave some verdicts unknown, are harmless only until a group is put in.
        real = ~np.isnan(lessons.targets[:, : len(VERDICTS)].sum(axis=1))
        self._harmless = [row for row in self._mild if real[row] and worst[row] < SURELY_HARMLESS]
        self._mild_real = [row for row in self._mild if real[row]]
        self._mild_prose = [row for row in self._mild if not real[row]]
        self._sided = lessons.sided
        self._groups = group_names()

    def draw(self, seed: int) -> tuple[list[bytes], Floats]:
        rng = random.Random(seed)
        kinds = (
            (self._disguised, DISGUISED_SHARE),
            (self._joined, JOINED_SHARE),
            (self._reworded, REWORDED_SHARE),
            (self._naming, NAMING_SHARE),
            (self._excerpt, EXCERPT_SHARE),
        )
        copies = [make(rng) for make, share in kinds for _ in range(int(share * len(self._texts)))]
        mixed = recombined(self._clauses, int(RECOMBINED_PER_CLAUSE * len(self._clauses)), seed)
        copies += zip((read_example(self._reader, text) for text in mixed.texts), mixed.targets, strict=True)
        examples = [row[:LONGEST_EXAMPLE] for row in (*self._examples, *(example for example, _ in copies))]
        return examples, np.vstack([self._targets, *(targets for _, targets in copies)])

    def _disguised(self, rng: random.Random) -> Example:
        row = rng.randrange(len(self._texts))
        return read_example(self._reader, disguise(self._texts[row], rng)), self._targets[row]

    def _joined(self, rng: random.Random) -> Example:
        """About a window of mild texts, at times with a heated one, which then gives the voice."""
        rows = rng.choices(
            rng.choice([self._mild, self._mild, self._mild_prose]), k=rng.randint(2, MOST_PARTS)
        )
        if heated := rng.random() < 0.45:
            rows[0] = rng.choice(self._heated)
        filled = np.cumsum([len(self._examples[row] + BREAK) for row in rows])
        rows = rows[: max(1, int(np.count_nonzero(filled <= LONGEST_EXAMPLE)))]
        targets = _voiceless(self._targets[rows].max(axis=0))
        # A real comment often shows its side in a calm sentence, which must not be unlearned here.
        if heated and not self._sided[rows[1:]].any():
            targets[VOICE_COLUMNS] = self._targets[rows[0], VOICE_COLUMNS]
        rng.shuffle(rows)
        if rng.random() < RUN_ON_SHARE:
            return read_example(
                self._reader, " ".join(self._texts[row].rstrip(".!?") for row in rows)
            ), targets
        return BREAK.join(self._examples[row] for row in rows), targets

    def _reworded(self, rng: random.Random) -> Example:
        """A mild text with other mild words in it, so that a word is no offence just for being rare."""
        row = rng.choice(self._mild)
        words = self._texts[row].split()[: rng.randint(5, 30)]
        words = [
            rng.choice(self._mild_words) if len(word) > 4 and rng.random() < 0.4 else word for word in words
        ]
        return self._copy(row, " ".join(words))

    def _naming(self, rng: random.Random) -> Example:
        """A harmless text with a group in place of a noun: the corpora name groups mostly to attack them."""
        row = rng.choice(self._harmless)
        words = self._texts[row].split()[: rng.randint(4, 20)]
        nouns = [index for index, word in enumerate(words) if index and word.istitle()]
        words[rng.choice(nouns or [0])] = rng.choice(self._groups)
        return self._copy(row, " ".join(words))

    def _excerpt(self, rng: random.Random) -> Example:
        """One sentence of a mild text, since each sentence is also scored alone."""
        row = rng.choice(self._mild_real)
        return self._copy(row, rng.choice(split_sentences(self._texts[row])).shown)

    def _copy(self, row: int, text: str) -> Example:
        return read_example(self._reader, text), _voiceless(self._targets[row])


def _voiceless(targets: Floats) -> Floats:
    return np.concatenate([targets[: len(VERDICTS)], np.full(len(ATTITUDES), np.nan, np.float32)])
