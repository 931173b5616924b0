from app.filters.svm.features import Lexicons, Measures, read_streams
from app.filters.svm.tokens import Entry, Token

LEXICONS = Lexicons(
    insults={"idiot", "depp"},
    stop_words={"ihr"},
    sentiment={"super": (0.5, 1.0), "fiesn": (-1.0, 0.5)},
)
TOKENS = [
    Token(0, "Super", "word", "ADJD", Entry("super", "sup", True)),
    Token(1, ",", "punctuation", "$,", Entry(",", ",", False)),
    Token(2, "ihr", "word", "PPER", Entry("ihr", "ihr", True)),
    Token(3, "fiesn", "word", "ADJA", Entry("fiesn", "fiesn", False)),
    Token(4, "IDIOTEN", "word", "NN", Entry("Idiot", "idiot", True)),
    Token(5, "!!", "punctuation", "$.", Entry("!!", "!!", False)),
]


def test_each_model_has_its_own_preprocessing():
    streams = read_streams(TOKENS, LEXICONS)
    assert streams.raw == " super, ihr fiesn idioten!! "
    assert streams.tokenised == " super , ihr fiesn idioten !! "
    assert streams.marked == " super ADJD fiesn ADJA idiotI NN "
    assert list(streams.tags) == ["ADJD", "$,", "PPER", "ADJA", "NN", "$."]
    assert streams.lemmas == ["super", "fiesn", "idiot"]


def test_the_text_features():
    assert read_streams(TOKENS, LEXICONS).measures == Measures(
        insults=1,
        unknown_words=1,
        length=27,
        has_insult=True,
        capitalised_words=1,
        punctuation=2,
        polarity=-0.25,
        subjectivity=0.75,
    )


def test_a_text_without_tokens_measures_nothing():
    assert not any(read_streams([], LEXICONS).measures)


def test_lexicons_are_stored_in_order_so_that_the_version_is_repeatable():
    letters = LEXICONS.model_copy(update={"insults": frozenset("qwertzuiop")})
    assert letters.model_dump()["insults"] == sorted("qwertzuiop")
