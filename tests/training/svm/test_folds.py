from dataclasses import replace

import numpy as np
import pytest

from app.filters.svm.tokens import Entry, Token
from training.svm.designs import MODEL_1, MODEL_2, PAPER_DESIGNS
from training.svm.folds import Fold
from training.svm.model import fit_model


@pytest.mark.parametrize("design", [replace(design, best_features=200) for design in PAPER_DESIGNS])
def test_neither_labels_nor_texts_of_other_held_out_rows_reach_a_model(dataset, design):
    train, held_out = dataset.splits(3)[0]
    _, expected = fit_model(design, Fold(dataset, train, held_out))

    gold, texts = dataset.gold.copy(), list(dataset.texts)
    gold[held_out] = True
    for row in held_out[5:]:
        texts[row] = [
            *texts[held_out[0]],
            Token(0, "Neuwort", "word", "NN", Entry("Neuwort", "neuwort", False)),
        ]
    changed = replace(dataset, gold=gold, texts=texts, counted={})
    _, margins = fit_model(design, Fold(changed, train, held_out))
    assert margins[:5] == pytest.approx(expected[:5])


def test_a_training_text_is_not_marked_by_its_own_label(dataset):
    rare = Token(0, "Gurke", "word", "NN", Entry("Gurke", "gurk", True))
    rows = np.flatnonzero(dataset.gold)[:3]
    texts = [[*tokens, rare] if row in rows else tokens for row, tokens in enumerate(dataset.texts)]
    whole = replace(dataset, texts=texts, counted={}).whole()
    assert "gurk" in whole.lexicons.insults
    assert all(whole.streams[row].marked.endswith(" gurke NN ") for row in rows)


def test_counts_serve_every_fold_unless_they_hold_the_insult_mark(dataset):
    first, second = (Fold(dataset, *split) for split in dataset.splits(2))
    assert first.features(MODEL_1)[0].counters[0] is second.features(MODEL_1)[0].counters[0]
    assert first.features(MODEL_2)[0].counters[0] is not second.features(MODEL_2)[0].counters[0]


def test_selection_keeps_as_many_features_as_the_design_says(dataset):
    model, _ = fit_model(replace(MODEL_1, best_features=50), dataset.whole())
    assert model.pipeline[-1].coef_.shape == (1, 50)
