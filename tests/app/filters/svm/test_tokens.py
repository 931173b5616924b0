import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.filters.svm.tokens import EMOJI_TAG, LONGEST_TOKEN, Annotator
from app.text.words import split_words


@pytest.fixture(scope="module")
def annotate():
    annotator = Annotator()
    return lambda text: annotator.annotate(split_words(text))


def test_a_sentence_gets_stts_tags_lemmas_and_stems(annotate):
    tokens = annotate("Die Kinder sangen 😀 (laut).")
    assert [token.tag for token in tokens] == ["ART", "NN", "VVFIN", EMOJI_TAG, "$(", "ADJD", "$(", "$."]
    assert tokens[1].entry == ("Kind", "kind", True)
    assert tokens[2].entry.lemma == "singen"


def test_a_tag_depends_on_the_sentence(annotate):
    assert annotate("Wir sehen das Haus.")[2].tag == "ART"
    assert annotate("Wir sehen das nicht.")[2].tag == "PDS"


def test_a_word_is_known_in_any_case_but_not_misspelled(annotate):
    assert [token.entry.known for token in annotate("FAHRRAD fahrrad Fahrrat")] == [True, True, False]


def test_mentions_and_links_have_no_token_and_a_hashtag_has_several(annotate):
    tokens = annotate("@anna #GutenMorgen https://example.org du")
    assert [(token.word, token.form) for token in tokens] == [(1, "Guten"), (1, "Morgen"), (3, "du")]


def test_an_endless_word_is_cut_into_tokens_and_loses_nothing(annotate):
    word = "abcdefg" * 500
    forms = [token.form for token in annotate(word)]
    assert "".join(forms) == word
    assert max(map(len, forms)) == LONGEST_TOKEN


@settings(max_examples=60)
@given(st.text(max_size=120))
def test_any_text_is_tagged_whole(annotate, text):
    tokens = annotate(text)
    assert all(token.tag and token.entry.lemma for token in tokens)
    forms = "".join(word.form for word in split_words(text))
    assert "".join(token.form for token in tokens) == "".join(forms.split())


def test_a_pickle_in_the_working_directory_is_not_taken_for_the_tagger(tmp_path, monkeypatch):
    (tmp_path / "morphmodel_ger.pgz").write_bytes(b"not the tagger")
    monkeypatch.chdir(tmp_path)
    assert Annotator().annotate(split_words("das Haus"))[1].tag == "NN"
