from app.filters.catalogue import Catalogue
from app.filters.together import score_together
from tests.tiny_filters import write_tiny_filter
from tests.word_filters import write_word_filters

TEXTS = ["Gutmenschen", "", "dumm " * 200, "Gutmenschen, du Idiot", "Die Altparteien versagen."]


def test_each_filter_gives_what_it_gives_alone(tmp_path, catalogue):
    write_tiny_filter(write_word_filters(tmp_path) / "paper")
    words = Catalogue.open(tmp_path)
    filters = [
        *map(words.get, ("right", "paper", "neutral", "mild", "left", "right")),
        *map(catalogue.get, ("left", "neutral")),
    ]
    for chosen, together in zip(filters, score_together(filters, TEXTS), strict=True):
        alone = chosen.score(TEXTS)
        assert together.score.tolist() == alone.score.tolist()
        assert together.obvious.tolist() == alone.obvious.tolist()


def test_the_shipped_brands_share_neutrals_encoder(catalogue):
    assert catalogue.get("left").encoder is catalogue.get("right").encoder is catalogue.get("neutral").encoder
