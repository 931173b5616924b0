"""From corpora and the teacher's scores to the folder `neutral`."""

from pathlib import Path

from app.filters.bilstm.pieces import PieceReader
from app.filters.folder import Card, DataSource, FilterFolder, Stance
from app.filters.protocol import Floats
from training.corpora.library import Corpora
from training.corpora.sources import SOURCES
from training.labels import PRETRAINED, TRAINING_CORPORA
from training.student import disguises, epochs, fit, network, vocabulary
from training.student.calibrate import calibrate
from training.student.export import write_bilstm_filter
from training.transfer import recombined
from training.transfer.lessons import Lessons, tutored_lessons, with_voiced_hate
from training.transfer.material import Material, gather_material
from training.transfer.ngrams import with_second_opinion
from training.transfer.scores import TEACHER, TeacherScores
from training.transfer.texts import HEATED, tutors_texts

STANCE = Stance(
    en="Flags what the annotators of public German corpora called offensive, hateful or violent, "
    "and what a language model judged alike. "
    "Neutral means unbranded, not unbiased.",
    de="Markiert, was in öffentlichen deutschen Korpora als beleidigend, hetzerisch oder gewaltbejahend "
    "eingestuft wurde, und was ein Sprachmodell ebenso beurteilt hat. "
    "Neutral heißt: auf kein Lager abgestimmt, nicht frei von Vorurteilen.",
)
OTHER_SOURCES = (
    DataSource(name=PRETRAINED, licence="MIT", credit="deepset"),
    DataSource(
        name="invented sentences and comments",
        licence="part of Grauzone",
        credit="model-written and model-labelled",
    ),
    DataSource(
        name="grades and political voices of the corpora's texts",
        licence="part of Grauzone",
        credit="model-labelled",
    ),
)


def train_neutral(
    corpora: Corpora,
    scores: Path,
    pretrained: tuple[list[str], Floats],
    recipe: fit.Recipe,
    path: Path,
) -> FilterFolder:
    material = gather_material(corpora, TeacherScores(scores / TEACHER))
    original, everything = all_lessons(corpora, material, scores)
    data = everything.fingerprint
    pieces, embeddings = vocabulary.build_vocabulary(*pretrained, set(original.texts))
    reader = PieceReader(pieces)
    code = epochs, disguises, recombined, vocabulary, network, fit
    checkpoints = corpora.workspace.path("student", data, pieces, recipe, *code)
    examples = epochs.Epochs(everything, material.clauses, reader)
    weights = fit.fit(examples, embeddings, vocabulary.parts_of_pieces(pieces), recipe, checkpoints)

    validation = [post for post in corpora.split("validation", *TRAINING_CORPORA) if reader.read(post.text)]
    texts = [post.text for post in validation]
    logits = network.TrainedNetwork(weights).logits([network.read_example(reader, text) for text in texts])
    used = [
        source.citation for name, source in SOURCES.items() if name not in {*corpora.excluded, "germeval2021"}
    ]
    card = Card(stance=STANCE, data=[*used, *OTHER_SOURCES])
    return write_bilstm_filter(path, calibrate(weights, logits, validation), pieces, card, texts)


def all_lessons(corpora: Corpora, material: Material, scores: Path) -> tuple[Lessons, Lessons]:
    """Those of real and invented texts, and those with clauses and the tutor's variations added."""
    varied, voices = (
        tutored_lessons(texts, TeacherScores(scores / kept))
        for kept, texts in tutors_texts(corpora, material.real, material.comments, material.debates).items()
    )
    heated = material.voiced.where(material.voiced.worst >= HEATED)
    # What a person or a grade vouches for, and what shows new topics or a voice, counts twice or more.
    original = (
        material.real
        + material.graded
        + (material.labelled + material.comments + material.debates) * 2
        + (material.voiced + heated).with_equal_sides()
        + material.templates
        + material.contrasts
    )
    clauses = material.clauses.with_equal_sides()
    voices = with_second_opinion(voices, with_voiced_hate(original + clauses).knowing("left").distinct)
    scored = original + clauses + varied
    return original, with_voiced_hate(scored.completed(voices) + voices.without(scored))
