"""Perspective's two methods, in terms of the filters and the queue."""

from collections.abc import Iterable

from app.access.schemas import Key
from app.compat.perspective.attributes import ATTRIBUTES, supported_attributes
from app.compat.perspective.errors import InvalidArgument
from app.compat.perspective.schemas import (
    AnalyzeCommentRequest,
    AttributeScores,
    CommentRequest,
    SuggestCommentScoreRequest,
)
from app.compat.perspective.sentences import Span, split_sentences, whole_text
from app.compat.scores import rename_scores
from app.queue.feedback.service import record_feedback
from app.scoring.service import ScoringService
from app.sites.site import Site
from app.text.language import is_german

MAX_TEXT_BYTES = 20_480

Reply = dict[str, object]


async def analyze(scoring: ScoringService, key: Key, request: AnalyzeCommentRequest) -> Reply:
    text = _checked_text(request)
    if not request.requested_attributes:
        raise InvalidArgument("NO_REQUESTED_ATTRIBUTES", 'Set requestedAttributes, as in {"TOXICITY": {}}.')
    spans = split_sentences(text) if request.span_annotations else whole_text(text)
    texts = list(dict.fromkeys([text, *(span.text for span in spans)]))
    results = await scoring.classify(key.choose_filter(None), texts)
    scores = {
        scored: rename_scores(result, ATTRIBUTES) for scored, result in zip(texts, results, strict=True)
    }

    answers = {}
    for name, attribute in supported_attributes(request, request.requested_attributes, scores[text]).items():
        by_span = ((span, scores[span.text][attribute]) for span in spans)
        threshold = request.requested_attributes[name].score_threshold
        if answer := _attribute_scores(scores[text][attribute], by_span, threshold):
            answers[name] = answer
    detected = _detected_languages(results[0].german)
    return {
        "attributeScores": answers,
        "languages": request.languages or detected,
        "detectedLanguages": detected,
        **_echo(request),
    }


async def suggest_score(
    scoring: ScoringService, site: Site, key: Key, request: SuggestCommentScoreRequest
) -> Reply:
    text = _checked_text(request)
    if not request.attribute_scores:
        raise InvalidArgument(
            "INVALID_REQUEST", 'Set attributeScores, as in {"TOXICITY": {"summaryScore": {"value": 1}}}.'
        )
    values = {
        attribute: _suggested_value(name, request.attribute_scores[name])
        for name, attribute in supported_attributes(request, request.attribute_scores, ATTRIBUTES).items()
    }
    if values and not request.do_not_store:
        # Coral sends its moderator's decision under whichever attribute it is set to ask for.
        value = values.get("TOXICITY", max(values.values()))
        await record_feedback(
            scoring, site, key, text=text, value=value, client_token=request.client_token or None
        )
    return {
        "requestedLanguages": request.languages,
        "detectedLanguages": _detected_languages(is_german(text)),
        **_echo(request),
    }


def _checked_text(request: CommentRequest) -> str:
    text = request.comment.text
    if not text:
        raise InvalidArgument("COMMENT_EMPTY", "Comment must be non-empty. Set comment.text.")
    if len(text.encode()) > MAX_TEXT_BYTES:
        raise InvalidArgument("COMMENT_TOO_LONG", f"Comment text may have at most {MAX_TEXT_BYTES:,} bytes.")
    return text


def _attribute_scores(summary: float, by_span: Iterable[tuple[Span, float]], threshold: float) -> Reply:
    answer: Reply = {"summaryScore": _score(summary)} if summary >= threshold else {}
    span_scores = [
        {"begin": span.begin, "end": span.end, "score": _score(value)}
        for span, value in by_span
        if value >= threshold
    ]
    return answer | {"spanScores": span_scores} if span_scores else answer


def _score(value: float) -> Reply:
    return {"value": value, "type": "PROBABILITY"}


def _suggested_value(name: str, scores: AttributeScores) -> float:
    if scores.summary_score:
        return scores.summary_score.value
    if not scores.span_scores:
        raise InvalidArgument(
            "INVALID_REQUEST", f"attributeScores.{name} needs a summaryScore or spanScores."
        )
    return max(span.score.value for span in scores.span_scores)


def _detected_languages(german: bool) -> list[str]:
    return ["de" if german else "und"]


def _echo(request: CommentRequest) -> Reply:
    return {"clientToken": request.client_token} if request.client_token else {}
