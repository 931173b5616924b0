import string

import numpy as np
import pytest

from app.filters.bilstm.filter import BilstmFilter
from tests.training.parliament import INSULTS, invent_little, invent_parliament
from training.labels import OUTPUTS
from training.student import fit
from training.student.network import Size
from training.student.neutral import train_neutral
from training.student.recover import keras_scorer
from training.transfer import texts
from training.transfer.grades import Grades
from training.transfer.material import gather_material
from training.transfer.scores import TEACHER, TeacherScores
from training.transfer.texts import real_posts, tutors_texts

LETTERS = [prefix + letter for letter in string.ascii_lowercase for prefix in ("", "##")]
PIECES = ["[PAD]", "[UNK]", *LETTERS]
PRETRAINED = PIECES, np.random.default_rng(0).normal(size=(len(PIECES), 16)).astype(np.float32)
RECIPE = fit.Recipe(Size(8, 8, 16, 16), epochs=3, batch_size=16, learning_rate=0.03)
TEXTS = ["Wald Regen Trottel Idiot Depp", "Wald Regen. Sonne Wiese Acker"]


def score(scores, wanted):
    insulting = np.array([any(word in text for word in INSULTS) for text in wanted])
    scores.add_shard(wanted, np.where(insulting[:, None] & (np.arange(len(OUTPUTS)) < 2), 5, -5))


@pytest.fixture(scope="module")
def train(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    with pytest.MonkeyPatch.context() as patch:
        corpora = invent_parliament(folder, patch)
        invent_little(patch)
        patch.setattr(texts, "ROUNDS", 1)
        teacher = TeacherScores(folder / "scores" / TEACHER)
        score(teacher, [post.text for post in real_posts(corpora, Grades())])
        material = gather_material(corpora, teacher)
        for kept, wanted in tutors_texts(corpora, material.real, material.comments, material.debates).items():
            score(TeacherScores(folder / "scores" / kept), wanted)
        yield lambda name: train_neutral(corpora, folder / "scores", PRETRAINED, RECIPE, folder / name)


@pytest.fixture(scope="module")
def neutral(train):
    return train("neutral")


def test_the_student_learns_what_the_teacher_says(neutral):
    scores = BilstmFilter(neutral).score(TEXTS)
    assert scores.offensive.tolist() == [True, False]
    assert scores.categories["insult"][0] > 0.5 > scores.categories["threat"][0]


def test_the_card_names_only_the_corpora_that_were_used(neutral):
    names = {source.name for source in neutral.card.data}
    assert "germeval2018" in names
    assert "gahd" not in names


def test_the_weights_come_back_from_the_folder(neutral):
    assert keras_scorer(neutral)(TEXTS) == pytest.approx(BilstmFilter(neutral).score(TEXTS).score, abs=1e-5)


def test_an_interrupted_run_resumes_to_the_same_filter(train, neutral):
    [last] = neutral.path.parent.glob(f"workspace/student-*/epoch-{RECIPE.epochs}.npz")
    last.unlink()
    assert train("resumed").version == neutral.version
