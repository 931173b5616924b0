"""The ensemble as one ONNX graph, from streams to three probabilities."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray

from app.filters.svm.features import Measures
from app.filters.svm.filter import LEXICONS_FILE, MODEL_FILE
from app.filters.svm.graph import CHARACTER_STREAMS, MODELS, WORD_STREAMS
from training.export.graph import Graph
from training.svm.designs import NGrams
from training.svm.ensemble import Ensemble
from training.svm.folds import Rows
from training.svm.model import LinearModel
from training.svm.vectors import WordVectors

Weights = NDArray[np.float64]

_INPUT_TYPES = (
    dict.fromkeys(CHARACTER_STREAMS, np.dtype(np.int32))
    | dict.fromkeys(WORD_STREAMS, np.dtype(object))
    | {"measures": np.dtype(np.float32)}
)


def export_files(ensemble: Ensemble) -> dict[str, bytes]:
    return {MODEL_FILE: _export_graph(ensemble), LEXICONS_FILE: ensemble.lexicons.model_dump_json().encode()}


def _export_graph(ensemble: Ensemble) -> bytes:
    row = Graph()
    inputs = {name: row.input(f"row_{name}", dtype, [name]) for name, dtype in _INPUT_TYPES.items()}
    margins = row.node("Concat", *(_margin(row, inputs, model) for model in ensemble.models), axis=0)
    scaled = row.node("Mul", margins, _floats(row, ensemble.slopes))
    row.output("row_probabilities", row.node("Sigmoid", scaled), np.float32, [len(MODELS)])

    # Counts come as dense vectors. Row by row they stay in the processor's cache, and are summed in an
    # order that no batch changes.
    graph = Graph()
    columns = [graph.input(name, dtype, ["rows", name]) for name, dtype in _INPUT_TYPES.items()]
    body = onnx.load_from_string(row.serialise()).graph
    scanned = graph.node("Scan", *columns, body=body, num_scan_inputs=len(columns))
    graph.output("probabilities", scanned, np.float32, ["rows", len(MODELS)])
    return graph.serialise()


def _margin(graph: Graph, inputs: dict[str, str], model: LinearModel) -> str:
    weighting, classifier = model.pipeline[0], model.pipeline[-1]
    summands = [_floats(graph, classifier.intercept_)]
    first_vector = sum(len(counter.vocabulary_) for counter in model.extractor.counters)
    for name, transformer, columns in weighting.transformers_:
        weights = classifier.coef_[0, weighting.output_indices_[name]]
        if not weights.size:
            continue
        if name == "ngrams":
            summands.append(_ngrams(graph, inputs, model, columns, transformer[-1].idf_, weights))
        elif name == "vector":
            vectors = model.extractor.vectors
            summands.append(_vector(graph, inputs["lemmas"], vectors, columns - first_vector, weights))
        else:
            # The measures are the matrix's last columns.
            names = np.array(model.extractor.design.measures)[columns - weighting.n_features_in_]
            indices = graph.constant([Measures._fields.index(name) for name in names])
            chosen = graph.node("Gather", inputs["measures"], indices)
            centred = graph.node("Sub", chosen, _floats(graph, transformer[-1].mean_))
            summands.append(_weighted_sum(graph, centred, weights / transformer[-1].scale_))
    return graph.node("Sum", *summands)


def _ngrams(
    graph: Graph, inputs: dict[str, str], model: LinearModel, columns: Rows, idf: Weights, weights: Weights
) -> str:
    """The weighted sum of the tf-idf vector, which has length 1 over all kinds of n-gram together."""
    design = model.extractor.design
    sums, squares = [], []
    first = 0
    for ngrams, counter in zip(design.ngrams, model.extractor.counters, strict=True):
        own = (first <= columns) & (columns < first + len(counter.vocabulary_))
        if own.any():
            terms = counter.get_feature_names_out()[columns[own] - first]
            tfidf, order = _tfidf(graph, inputs[ngrams.stream], ngrams, terms, idf[own], design.binary)
            sums.append(_weighted_sum(graph, tfidf, weights[own][order]))
            squares.append(graph.node("ReduceSumSquare", tfidf))
        first += len(counter.vocabulary_)
    return _divide(graph, graph.node("Sum", *sums), graph.node("Sqrt", graph.node("Sum", *squares)))


def _vector(graph: Graph, lemmas: str, vectors: WordVectors, dimensions: Rows, weights: Weights) -> str:
    """The model is linear, so each lemma's vector shrinks to its product with the weights."""
    terms = vectors.weighting.get_feature_names_out()
    tfidf, order = _tfidf(graph, lemmas, NGrams("lemmas", 1, 1), terms, vectors.weighting.idf_)
    total = _weighted_sum(graph, tfidf, (vectors.vectors[:, dimensions] @ weights)[order])
    return _divide(graph, total, graph.node("ReduceSum", tfidf))


def _tfidf(
    graph: Graph, stream: str, ngrams: NGrams, terms: Sequence[str], idf: Weights, binary: bool = False
) -> tuple[str, Rows]:
    """The tensor, and which term stands in each of its places: the operator wants the shortest first."""
    characters = ngrams.stream in CHARACTER_STREAMS
    symbols: list[list[Any]] = [
        list(map(ord, term)) if characters else term.split(" ", ngrams.longest - 1) for term in terms
    ]
    lengths = np.array([len(ngram) for ngram in symbols])
    order = lengths.argsort(kind="stable")
    pool = [symbol for index in order for symbol in symbols[index]]
    tensor = graph.node(
        "TfIdfVectorizer",
        stream,
        mode="IDF" if binary else "TFIDF",
        min_gram_length=ngrams.shortest,
        max_gram_length=ngrams.longest,
        max_skip_count=0,
        ngram_counts=[int(lengths[lengths <= length].sum()) for length in range(ngrams.longest)],
        ngram_indexes=range(len(terms)),
        weights=idf[order].tolist(),
        **{"pool_int64s" if characters else "pool_strings": pool},
    )
    return tensor, order


def _weighted_sum(graph: Graph, values: str, weights: Weights) -> str:
    # ONNX Runtime's MatMul of two vectors takes several times as long.
    return graph.node("ReduceSum", graph.node("Mul", values, _floats(graph, weights)))


def _divide(graph: Graph, total: str, norm: str) -> str:
    """No idf is below 1, so only the norm of a text without known terms is, and its total is 0."""
    return graph.node("Div", total, graph.node("Max", norm, _floats(graph, 1)))


def _floats(graph: Graph, values: ArrayLike) -> str:
    return graph.constant(values, np.float32)
