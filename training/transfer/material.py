"""All that is known of real and invented texts before the tutor has scored any variation."""

from dataclasses import dataclass

from training.corpora.library import Corpora
from training.invented.comments import invented_comments
from training.invented.sentences import invented_posts
from training.transfer.grades import Grades
from training.transfer.lessons import Lessons, invented_lessons, real_lessons
from training.transfer.scores import TeacherScores
from training.transfer.texts import real_posts
from training.transfer.voices import Voices


@dataclass(frozen=True)
class Material:
    real: Lessons
    graded: Lessons
    """The part of `real` that has a grade."""
    labelled: Lessons
    """The part of `real` that people have labelled."""
    comments: Lessons
    templates: Lessons


def gather_material(corpora: Corpora, teacher: TeacherScores) -> Material:
    grades = Grades()
    posts = real_posts(corpora, grades)
    real = real_lessons(posts, teacher, grades, Voices())
    labelled = {post.text for post in posts if post.labels}
    return Material(
        real=real,
        graded=real.select([row for row, text in enumerate(real.texts) if grades.get(text)]),
        labelled=real.select([row for row, text in enumerate(real.texts) if text in labelled]),
        comments=invented_lessons(invented_comments()),
        templates=invented_lessons(invented_posts()),
    )
