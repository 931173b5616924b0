import shutil

import numpy as np
import pytest

from tests.training.parliament import INSULTS, TOPICS, invent_little, invent_parliament
from training.transfer.material import gather_material
from training.transfer.scores import RESULTS_FILE, STAGES, TEACHER, TUTOR, TeacherScores
from training.transfer.texts import tutors_texts

transformers = pytest.importorskip("transformers", reason="the extra `teacher` is not installed")


@pytest.fixture
def tiny_bert(tmp_path):
    words = [word for topic in TOPICS for word in topic]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *INSULTS]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocabulary, do_lower_case=False).save_pretrained(tmp_path / "bert")
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=16,
    )
    transformers.set_seed(0)
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    return str(tmp_path / "bert")


def test_both_stages_learn_score_and_resume(tmp_path, monkeypatch, tiny_bert):
    from training.teacher import curriculum, fine_tune
    from training.teacher.teach import teach

    monkeypatch.setattr(fine_tune, "LOWER_CASED_SHARE", 0)
    monkeypatch.setattr(curriculum, "TEACHER_EPOCHS", 40)
    monkeypatch.setattr(curriculum, "TEACHER", fine_tune.Stage(0, 32, 0.01))
    monkeypatch.setattr(curriculum, "TUTOR", fine_tune.Stage(0, 32, 0.01))
    # No invented text has a grade, and a BERT without pretraining needs many passes.
    monkeypatch.setattr(curriculum, "graded_epoch", lambda material: material.labelled * 40)
    invent_little(monkeypatch)
    corpora = invent_parliament(tmp_path, monkeypatch)
    folder = tmp_path / "scores"
    teach(corpora, folder, tiny_bert)

    posts = corpora.split("train", "germeval2018")
    flagged = TeacherScores(folder / TEACHER).logits([post.text for post in posts])[:, 0] > 0
    assert flagged.tolist() == [post.labels["offensive"] for post in posts]
    material = gather_material(corpora, TeacherScores(folder / TEACHER))
    varied = tutors_texts(corpora, material.real, material.comments, material.debates)[TUTOR]
    logits = TeacherScores(folder / TUTOR).logits(varied)[:, 0]
    insulting = np.array([" ".join(INSULTS) in text for text in varied])
    assert logits[insulting].mean() > logits[~insulting].mean() + 1
    assert all((folder / stage / RESULTS_FILE).exists() for stage in STAGES)

    first = repr(TeacherScores(folder / TUTOR))
    shutil.rmtree(folder / TUTOR)
    teach(corpora, folder, tiny_bert)
    assert repr(TeacherScores(folder / TUTOR)) == first
