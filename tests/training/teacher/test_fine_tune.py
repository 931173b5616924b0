import pytest

from tests.training.parliament import INSULTS, TOPICS, invent_parliament
from training.transfer.scores import TeacherScores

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
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    return str(tmp_path / "bert")


def test_the_teacher_learns_scores_the_transfer_set_and_resumes(tmp_path, monkeypatch, tiny_bert):
    from training.teacher import fine_tune
    from training.teacher.transfer import score_transfer_set

    for name, value in {
        "FROZEN_LAYERS": 0,
        "EPOCHS": 40,
        "LEARNING_RATE": 0.01,
        "LOWER_CASED_SHARE": 0,
    }.items():
        monkeypatch.setattr(fine_tune, name, value)
    corpora = invent_parliament(tmp_path, monkeypatch)
    posts = corpora.split("train", "germeval2018")
    teacher = fine_tune.fine_tune(posts, tmp_path / "checkpoint", tiny_bert)
    score_transfer_set(teacher, corpora, TeacherScores(tmp_path / "scores"))

    texts = [post.text for post in posts]
    flagged = TeacherScores(tmp_path / "scores").logits(texts)[:, 0] > 0
    assert flagged.tolist() == [post.labels["offensive"] for post in posts]
    loaded = fine_tune.fine_tune(posts, tmp_path / "checkpoint", tiny_bert)
    assert (loaded.score(texts) == teacher.score(texts)).all()
