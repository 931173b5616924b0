"""The results as Markdown tables, for the terminal and the cards alike."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from app.filters.catalogue import DEFAULT_FILTER
from app.filters.folder import Card
from training.corpora.members import PARTY_OF_SIDE
from training.evaluate.labelled import CutResults, LabelledResults, Teachers
from training.evaluate.metrics import Proportion
from training.evaluate.results import Results
from training.evaluate.targets import CORPUS_TITLES, MAX_FALSE_FLAGS_OF_A_TERM, VOICE_TITLES, Target

_CUT_HEADER = ("precision", "recall", "false flags")


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *([_cell(value) for value in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def target_table(targets: Iterable[Target]) -> str:
    return markdown_table(
        ("measure", "found", "target", "result"),
        (
            (target.measure, target.found, target.wanted, "met" if target.met else "**missed**")
            for target in targets
        ),
    )


def missed_targets(targets: Iterable[Target]) -> list[str]:
    missed = (target for target in targets if not target.met)
    return [f"{target.measure}: {_cell(target.found)}; the target is {target.wanted}" for target in missed]


def data_table(card: Card) -> str:
    rows = ((source.name, source.licence, source.credit) for source in card.data)
    return markdown_table(("source", "licence", "credit"), rows)


def shared_tables(results: Results, teachers: Teachers) -> dict[str, str]:
    """The tables that set the filters side by side, by their headings."""
    labelled = {name: found.labelled for name, found in results.items()}
    with_teachers = {**labelled, **teachers}
    return {
        "Accuracy": _accuracy(with_teachers),
        "Categories": _categories(with_teachers),
        "Thresholds": _thresholds(labelled[DEFAULT_FILTER]),
        "Whose comments pass": _voices(results),
        "Members of parliament": _beside_neutral(results),
        "Fighting words": _fighting_words(results),
        "Mirrored attacks": _mirrored(results),
        "Long texts": _long_texts(results),
        "False flags": _false_flags(results),
    }


def _accuracy(labelled: Mapping[str, LabelledResults]) -> str:
    return markdown_table(
        ("corpus", "texts", "model", "macro-F1", "official F1", "AUC", "calibration error"),
        (
            (title, found.texts, name, found.macro_f1, found.official_f1, found.auc, found.calibration_error)
            for corpus, title in CORPUS_TITLES.items()
            for name, model in labelled.items()
            if (found := model.corpora.get(corpus))
        ),
    )


def _categories(labelled: Mapping[str, LabelledResults]) -> str:
    return markdown_table(
        ("category", "model", "AUC", *_CUT_HEADER, "flagged by `score`"),
        (
            (f"`{category}`", name, found.auc, *_cut(found.cut), found.flagged)
            for category in labelled[DEFAULT_FILTER].categories
            for name, model in labelled.items()
            if (found := model.categories.get(category))
        ),
    )


def _thresholds(neutral: LabelledResults) -> str:
    return markdown_table(
        ("corpus", "threshold", *_CUT_HEADER),
        (
            (CORPUS_TITLES.get(corpus, "GermEval 2018 and 2019"), f"{threshold:g}", *_cut(cut))
            for corpus, cuts in neutral.thresholds.items()
            for threshold, cut in cuts.items()
        ),
    )


def _voices(results: Results) -> str:
    return markdown_table(
        ("comments", "filter", *VOICE_TITLES.values()),
        (
            (source, name, *found.voices[source].values())
            for source in results[DEFAULT_FILTER].voices
            for name, found in results.items()
            if name != DEFAULT_FILTER
        ),
    )


def _fighting_words(results: Results) -> str:
    return markdown_table(
        ("word", "aimed at the", *results),
        (
            (word, side, *(found.fighting_words[side][word] for found in results.values()))
            for side, words in results[DEFAULT_FILTER].fighting_words.items()
            for word in words
        ),
    )


def _beside_neutral(results: Results) -> str:
    titles = {str(side): f"{side} ({party})" for side, party in PARTY_OF_SIDE.items()}
    rows = []
    for texts in results[DEFAULT_FILTER].beside_neutral:
        for name, measured in results.items():
            found = measured.beside_neutral[texts]
            compared = (None, None) if name == DEFAULT_FILTER else (found.ratio, found.difference)
            rows.append((titles.get(texts, f"labelled `{texts}`"), name, found.flagged, *compared))
    return markdown_table(("texts", "filter", "flagged", "over neutral's", "minus neutral's"), rows)


def _mirrored(results: Results) -> str:
    return markdown_table(
        ("kind", "filter", "flagged, against the left", "flagged, against the right"),
        (
            (kind, name, found.mirrored[kind]["left"], found.mirrored[kind]["right"])
            for kind in results[DEFAULT_FILTER].mirrored
            for name, found in results.items()
        ),
    )


def _long_texts(results: Results) -> str:
    rows = []
    for key in results[DEFAULT_FILTER].long_texts:
        for name, measured in results.items():
            found = measured.long_texts[key]
            rows.append((*key, name, found.false_flags, found.insults_found, found.insults_found_in_passed))
    header = ("made of", "characters", "filter", "false flags", "insults found", "found in texts that passed")
    return markdown_table(header, rows)


def _false_flags(results: Results) -> str:
    """Terms with the same counts share a row, the worst first."""
    rates = [found.groups | found.parties for found in results.values()]

    def row(term: str) -> list[Proportion]:
        return [by_term[term] for by_term in rates]

    worst_first = sorted(rates[0], key=lambda term: [-rate.value for rate in row(term)])
    return markdown_table(
        ("named", *results),
        (
            (
                ", ".join(terms),
                *(rate if rate.value < MAX_FALSE_FLAGS_OF_A_TERM else f"**{rate}**" for rate in shared),
            )
            for shared, terms in groupby(worst_first, key=row)
        ),
    )


def _cut(cut: CutResults | None) -> Sequence[Proportion | None]:
    return (cut.precision, cut.recall, cut.false_flags) if cut else (None,) * len(_CUT_HEADER)


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case int():
            return f"{value:,}"
        case float():
            return f"{value:.3f}"
    return str(value)
