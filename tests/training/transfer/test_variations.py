from training.transfer.variations import Ring, vary

HEATED = [f"@jemand So ein Unfug Nummer{number} von diesem Trottel" for number in range(50)]
CALM = [f"Heute fährt Linie{number} wieder bis zum Markt https://example.org" for number in range(200)]


def variations(calm):
    donors = Ring(HEATED), Ring(calm)
    return [vary(text, number, *donors) for text in HEATED for number in range(4)]


def test_variations_mix_the_words_of_both_and_drop_mentions_and_links():
    words = {word for text in variations(CALM) for word in text.split()}
    assert {"Trottel", "Markt"} <= words
    assert not {"@jemand", "https://example.org"} & words


def test_most_variations_survive_a_change_of_the_corpora():
    same = [old == new for old, new in zip(variations(CALM), variations(CALM[:4:-1]), strict=True)]
    assert sum(same) > 0.9 * len(same)
