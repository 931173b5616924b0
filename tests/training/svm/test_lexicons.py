import numpy as np
from textblob import TextBlob

from app.filters.svm.features import Lexicons
from app.filters.svm.tokens import Entry, Token
from training.svm.lexicons import with_induced_insults


def _text(*stems, tag="NN"):
    return [Token(0, stem, "word", tag, Entry(stem, stem, True)) for stem in stems]


def test_an_insult_is_frequent_mostly_offensive_and_no_name():
    offensive = [_text("depp", "heute", "!") + _text("meier", tag="NE")] * 3 + [_text("selten") * 5] * 2
    harmless = [_text("heute"), _text("heute", "depp")]
    given = Lexicons(insults={"mist"}, stop_words=set(), sentiment={})
    gold = np.array([True] * len(offensive) + [False] * len(harmless))
    assert with_induced_insults(given, offensive + harmless, gold).insults == {"mist", "depp"}


def test_single_swear_words_are_given_as_stems(dataset):
    assert dataset.given.insults == {"mistkerl"}


def test_sentiment_is_textblobs(dataset):
    assert tuple(dataset.given.sentiment["super"]) == tuple(TextBlob("super").sentiment) != (0, 0)
