"""The transfer set: real texts first, then variations of those that the teacher finds heated."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress

from app.filters.served.filter import SERVED_OUTPUTS
from training.brands.sides import members_tweets
from training.corpora.library import Corpora
from training.corpora.post import match_key, stable_fraction
from training.evaluate.probes.cases import case_texts
from training.labels import TRAINING_CORPORA
from training.transfer.scores import TeacherScores
from training.transfer.variations import Donors, vary

# Members' tweets are long and rarely borderline, so the teacher's time goes to a share of them.
SHARE_OF_PARTY = {"AfD": 0.6, "LINKE": 0.5}
SHARE_OF_OTHER_PARTIES = 0.04
RAREST_WORD = 3
HEATED_LOGIT = -0.5
VARIATIONS_PER_TEXT = 4
# Violence is rare, so it is looked for with a wider net and varied more.
VIOLENT_LOGIT = -1.5
VARIATIONS_PER_VIOLENT_TEXT = 6


def real_texts(corpora: Corpora) -> list[str]:
    """Training files, unlabelled corpora, and each of their common words alone."""
    posts = [
        *corpora.split("train", *TRAINING_CORPORA),
        *corpora.split("unlabelled", "public-tweets", "potts", "ldnoobw"),
        *(
            post
            for post in members_tweets(corpora, "train")
            if stable_fraction(post.text) < SHARE_OF_PARTY.get(post.party or "", SHARE_OF_OTHER_PARTIES)
        ),
    ]
    texts = list(dict.fromkeys(post.text for post in posts))
    counts = Counter(word.strip("#.,;:!?\"'„“()") for text in texts for word in text.split())
    words = (word for word, count in counts.items() if count >= RAREST_WORD and word.isalpha())
    return list(dict.fromkeys(_not_held_out([*texts, *words], corpora)))


def varied_texts(corpora: Corpora, real: list[str], scores: TeacherScores) -> list[str]:
    """Variations of the scored `real` texts."""
    sentences = [text for text in real if " " in text and text in scores]
    logits = scores.logits(sentences)[:, : len(SERVED_OUTPUTS)]
    is_heated = logits.max(axis=1) >= HEATED_LOGIT
    heated = list(compress(sentences, is_heated))
    violent = list(compress(sentences, logits[:, SERVED_OUTPUTS.index("threat")] >= VIOLENT_LOGIT))
    donors = Donors(heated), Donors(compress(sentences, ~is_heated))
    varied = (
        vary(text, number, *donors)
        for texts, count in ((violent, VARIATIONS_PER_VIOLENT_TEXT), (heated, VARIATIONS_PER_TEXT))
        for number in range(count)
        for text in texts
    )
    known = set(real)
    return _not_held_out((text for text in dict.fromkeys(varied) if text and text not in known), corpora)


def _not_held_out(texts: Iterable[str], corpora: Corpora) -> list[str]:
    held_out = corpora.held_out_keys | set(map(match_key, case_texts()))
    return [text for text in texts if match_key(text) not in held_out]
