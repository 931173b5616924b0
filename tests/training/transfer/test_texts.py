from tests.training.parliament import ONLY_IN_TEST_FILE, invent_parliament
from training.corpora.post import match_key
from training.transfer.texts import real_texts


def test_no_held_out_text_is_scored_for_transfer(tmp_path, monkeypatch):
    corpora = invent_parliament(tmp_path, monkeypatch)
    texts = real_texts(corpora)
    assert "Trottel" in texts
    assert not any(ONLY_IN_TEST_FILE in text for text in texts)
    assert not {match_key(post.text) for post in corpora.split("validation", "germeval2018")} & set(
        map(match_key, texts)
    )
