"""The filter `svm`: chosen on validation data, fitted to both training files, exported and checked."""

from pathlib import Path

from app.filters.folder import FilterFolder
from app.filters.protocol import THRESHOLD
from app.filters.svm.filter import WINDOW, Voter
from app.filters.svm.graph import MODELS, median
from training.corpora.library import GERMEVAL
from training.corpora.post import Post
from training.evaluate.metrics import proportion
from training.evaluate.probes.copies import untrained_probes
from training.export.agreement import check_agreement
from training.svm import choice
from training.svm.card import Report, Verdicts, write_filter
from training.svm.data import Material, labels
from training.svm.export import export_files
from training.svm.groups import sentences_about_groups


def train_ensemble(material: Material) -> choice.Choice:
    posts = material.training_posts(*GERMEVAL)

    invented = sentences_about_groups(len(posts))

    def train() -> choice.Choice:
        corpora = [post.corpus for post in posts]
        return choice.choose_ensemble(material.dataset(posts), corpora, material.dataset(posts + invented))

    return material.stage("svm-ensemble", train, posts, invented, choice)


def ship(material: Material, out: Path) -> FilterFolder:
    """Nothing is written unless the export agrees with scikit-learn on every test text."""
    chosen = train_ensemble(material)
    files = export_files(chosen.ensemble)
    voter = Voter(files.__getitem__)
    tests, deviations = {}, []
    for corpus in GERMEVAL:
        if posts := material.corpora.split("test", corpus):
            texts = material.tag(posts)
            samples = [tokens[:WINDOW] for tokens in texts]
            expected = chosen.ensemble.probabilities(samples)
            deviations.append(check_agreement(expected, voter.probabilities, samples))
            probabilities = voter.probabilities(texts)
            votes = dict(zip(MODELS, probabilities.T >= THRESHOLD, strict=True))
            tests[corpus] = Verdicts(labels(posts), votes, median(probabilities))
    probes = [text for texts in untrained_probes("final").groups.values() for text in texts]
    named = material.tag([Post(text, "probes") for text in probes])
    report = Report(
        groups_flagged=proportion(median(voter.probabilities(named)) >= THRESHOLD),
        designs=[model.extractor.design for model in chosen.ensemble.models],
        training_texts=len(material.training_posts(*GERMEVAL)),
        validation=chosen.validation,
        tests=tests,
        deviation=max(deviations),
        excluded=material.corpora.excluded,
    )
    return write_filter(out, files, report)
