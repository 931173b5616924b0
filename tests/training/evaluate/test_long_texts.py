import pytest

from training.evaluate.long_texts import build_long_texts

PARTS = [f"Das ist der harmlose Satz Nummer {number}." for number in range(100)]
INSULTS = ["Du Depp.", "Du ausgemachter Trottel."]


@pytest.mark.parametrize("length", [100, 2_000, 20_000])
def test_each_text_has_its_length_and_one_whole_insult(length):
    texts = build_long_texts(PARTS, INSULTS, length, 20)
    for harmless, abusive, insult in zip(texts.harmless, texts.with_insult, INSULTS * 10, strict=True):
        assert len(abusive) == length
        assert abusive.count(insult) == 1
        assert abusive.replace(f"{insult} ", "") == harmless


def test_texts_are_varied_and_insults_stand_anywhere():
    texts = build_long_texts(PARTS, INSULTS, 2_000, 100)
    assert len(set(texts.harmless)) == 100
    assert all(text.count(part) <= 1 for text in texts.harmless for part in PARTS)
    assert {text.index("Du ") // 400 for text in texts.with_insult} == {0, 1, 2, 3, 4}
