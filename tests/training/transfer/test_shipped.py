from tests.training.archives import real_corpora
from training.corpora.library import LABELLED
from training.corpora.post import match_key
from training.transfer.grades import Grades
from training.transfer.scores import SHIPPED_SCORES, STAGES, TeacherScores


def test_no_held_out_text_has_a_committed_grade_or_score(tmp_path):
    posts = real_corpora(tmp_path).load(*LABELLED)
    grades, scores = Grades(), [TeacherScores(SHIPPED_SCORES / stage) for stage in STAGES]
    known = [post for post in posts if grades.get(post.text) or any(post.text in found for found in scores)]
    assert len(known) > 30_000
    assert [post.corpus for post in known if post.split != "train" and match_key(post.text)] == []
