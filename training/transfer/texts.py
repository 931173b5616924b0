"""The transfer set: real posts for the teacher to score, and words and variations for the tutor."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import compress

from training.corpora.library import Corpora
from training.corpora.members import account_split, members_tweets
from training.corpora.post import Post, match_key, stable_fraction
from training.evaluate.probes.cases import case_texts
from training.labels import OUTPUTS, TRAINING_CORPORA
from training.transfer.clauses import clauses
from training.transfer.grades import Grades
from training.transfer.lessons import Lessons
from training.transfer.rewrites import Rewriter
from training.transfer.scores import TUTOR, TUTORS_VOICES
from training.transfer.variations import Ring, vary
from training.transfer.voices import Voices, voice_labels

# Members' tweets are long and rarely borderline, so the teacher's time goes to a share of them.
SHARE_OF_PARTY = {"AfD": 0.6, "LINKE": 0.5}
SHARE_OF_OTHER_PARTIES = 0.04
RAREST_WORD = 3
HEATED = 0.4
WARM = 0.2
# Violence is rare, so it is varied more.
VIOLENT = 0.4
ROUNDS = 5
VOICE_ROUNDS = 3
LONGEST_VOICED = 180
CLAUSES = "clauses"


def real_posts(corpora: Corpora, grades: Grades) -> list[Post]:
    """The training files and the unlabelled corpora, each text once."""
    posts = [
        *corpora.split("train", *TRAINING_CORPORA),
        *corpora.split("unlabelled", "public-tweets", "potts", "ldnoobw"),
        *(
            post
            for post in members_tweets(corpora, "train")
            if stable_fraction(post.text) < SHARE_OF_PARTY.get(post.party or "", SHARE_OF_OTHER_PARTIES)
        ),
        *(post for post in corpora.split("unlabelled", "bundestag-tweets") if grades.get(post.text)),
    ]
    first_of_text = {post.text: post for post in reversed(posts)}
    return [first_of_text[text] for text in _not_held_out((post.text for post in posts), corpora)]


def voiced_posts(corpora: Corpora, voices: Voices) -> list[Post]:
    """The texts whose voice is taught, each once and with no other label."""
    posts = [
        *corpora.split("train", *TRAINING_CORPORA),
        *corpora.split("unlabelled", "public-tweets", "potts", "bundestag-tweets"),
    ]
    taught = {
        post.text: Post(post.text, post.corpus, "train", voice_labels(votes))
        for post in posts
        if (votes := voices.taught(post.text))
        and (not post.account or account_split(post.account) == "train")
    }
    return [taught[text] for text in _not_held_out(taught, corpora)]


def clause_posts(corpora: Corpora, texts: Sequence[str], voices: Voices, grades: Grades) -> list[Post]:
    """The labelled clauses of these texts, but for those that would give away a voice that is kept back."""
    whole = set(texts)
    labelled = {
        clause: Post(clause, CLAUSES, "train", voice_labels(votes) | grade.labels)
        for text in texts
        if voices.taught(text) or not voices.get(text)
        for clause in clauses(text)
        if clause not in whole and (votes := voices.votes(clause)) and (grade := grades.get(clause))
    }
    return [labelled[clause] for clause in _not_held_out(labelled, corpora)]


def tutors_texts(
    corpora: Corpora, real: Lessons, invented: Lessons, debates: Lessons
) -> dict[str, list[str]]:
    """What the tutor scores, by the folder that keeps it.

    Verdicts: on common words alone, and on variations of the invented texts and of the heated real ones.
    Voices: of those words, of short texts that lack one, and of some variations of the texts that have one.
    """
    originals = real + invented
    known, voiced = (
        set(originals.texts),
        {*originals.knowing("left").texts, *originals.knowing("objection").texts},
    )
    variations = list(_variations(real, invented.texts))
    words = list(_common_words(originals.texts))
    varied = _not_held_out((*words, *(text for _, _, text in variations)), corpora)
    varied = [text for text in varied if text and text not in known]

    of_voiced = {
        text for origin, number, text in variations if origin in voiced and 0 <= number < VOICE_ROUNDS
    }.union(words)
    voiceless = (*compress(real.texts, real.worst >= WARM), *invented.texts)
    short = [text for text in dict.fromkeys(voiceless) if text not in voiced and len(text) <= LONGEST_VOICED]
    of_debates = filter(None, _not_held_out(_debate_variations(debates.texts), corpora))
    return {TUTOR: varied, TUTORS_VOICES: [*short, *filter(of_voiced.__contains__, varied), *of_debates]}


def _common_words(texts: Iterable[str]) -> Iterator[str]:
    counts = Counter(word.strip("#.,;:!?\"'„“()") for text in texts for word in text.split())
    return (word for word, count in counts.items() if count >= RAREST_WORD and word.isalpha())


def _variations(real: Lessons, invented: Sequence[str]) -> Iterator[tuple[str, int, str]]:
    """Each with the text that it was made from, and its number among that text's."""
    heated = list(compress(real.texts, real.worst >= HEATED))
    warm = list(compress(real.texts, real.worst >= WARM))
    violent = list(compress(real.texts, real.targets[:, OUTPUTS.index("threat")] >= VIOLENT))
    mix = partial(vary, heated=Ring(heated), cool=Ring(compress(real.texts, real.worst < HEATED)))
    rewriter = Rewriter([*warm, *invented])
    for number in range(ROUNDS):
        for make, texts in ((mix, heated), (rewriter.refill, warm), (rewriter.cross, warm)):
            yield from ((text, number, make(text, number)) for text in texts)
            yield from ((text, -1 - number, make(text, -1 - number)) for text in violent)
        rewrite = rewriter.cross if number % 2 else rewriter.refill
        yield from ((text, number, rewrite(text, number)) for text in invented)


def _debate_variations(debates: Sequence[str]) -> Iterator[str]:
    rewriter = Rewriter(debates)
    return (rewrite(text, 0) for text in debates for rewrite in (rewriter.refill, rewriter.cross))


def _not_held_out(texts: Iterable[str], corpora: Corpora) -> list[str]:
    members = [post.text for post in members_tweets(corpora, "test")]
    held_out = corpora.held_out_keys | set(map(match_key, [*case_texts(), *members]))
    return [text for text in dict.fromkeys(texts) if match_key(text) not in held_out]
