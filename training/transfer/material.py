"""All that is known of real and invented texts before the tutor has scored any variation."""

from dataclasses import dataclass
from itertools import chain

from training.corpora.library import Corpora
from training.corpora.post import Post
from training.invented.comments import invented_comments, invented_contrasts, invented_debates
from training.invented.sentences import invented_posts
from training.transfer.grades import Grades
from training.transfer.lessons import Lessons, labelled_lessons, real_lessons
from training.transfer.scores import TeacherScores
from training.transfer.texts import clause_posts, real_posts, voiced_posts
from training.transfer.voices import Voices

CONTRAST_COPIES = 6
CONTRAST_FILLINGS = 4


@dataclass(frozen=True)
class Material:
    real: Lessons
    graded: Lessons
    """The part of `real` that has a grade."""
    labelled: Lessons
    """The part of `real` that people have labelled."""
    voiced: Lessons
    """Real texts whose voice is taught. Of those outside `real` nothing else is known."""
    clauses: Lessons
    """Of real texts and of the debates, each with a voice and a grade of its own."""
    comments: Lessons
    debates: Lessons
    templates: Lessons
    contrasts: Lessons
    """Many times over: the comments as they are, and the templates with other words each time."""


def gather_material(corpora: Corpora, teacher: TeacherScores) -> Material:
    grades, voices = Grades(), Voices()
    posts = real_posts(corpora, grades)
    voiced = labelled_lessons(voiced_posts(corpora, voices))
    real = real_lessons(posts, teacher, grades).completed(voiced)
    labelled = {post.text for post in posts if post.labels}
    debates = labelled_lessons(invented_debates())
    return Material(
        real=real,
        graded=real.select([row for row, text in enumerate(real.texts) if grades.get(text)]),
        labelled=real.select([row for row, text in enumerate(real.texts) if text in labelled]),
        voiced=voiced.completed(real),
        clauses=labelled_lessons(clause_posts(corpora, real.texts + debates.texts, voices, grades)),
        comments=labelled_lessons(invented_comments()),
        debates=debates,
        templates=labelled_lessons(invented_posts()),
        contrasts=labelled_lessons(_many_contrasts()),
    )


def _many_contrasts() -> list[Post]:
    fillings = (invented_posts(1 + seed, contrasts_only=True) for seed in range(CONTRAST_FILLINGS))
    return [*invented_contrasts() * CONTRAST_COPIES, *chain.from_iterable(fillings)]
