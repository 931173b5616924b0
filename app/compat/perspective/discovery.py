"""The document from which Google's client libraries build their methods."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from app.compat.perspective.schemas import (
    AnalyzeCommentRequest,
    AnalyzeCommentResponse,
    SuggestCommentScoreRequest,
    SuggestCommentScoreResponse,
)

VERSION = "v1alpha1"
BATCH_PATH = "batch"

_METHODS = {
    "analyze": (AnalyzeCommentRequest, AnalyzeCommentResponse),
    "suggestscore": (SuggestCommentScoreRequest, SuggestCommentScoreResponse),
}
METHOD_PATHS = {name: f"{VERSION}/comments:{name}" for name in _METHODS}


def discovery_document(root_url: str) -> dict[str, object]:
    methods = {
        name: {
            "id": f"commentanalyzer.comments.{name}",
            "path": METHOD_PATHS[name],
            "httpMethod": "POST",
            "request": {"$ref": request.__name__},
            "response": {"$ref": response.__name__},
        }
        for name, (request, response) in _METHODS.items()
    }
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": f"commentanalyzer:{VERSION}",
        "name": "commentanalyzer",
        "version": VERSION,
        "title": "Grauzone, in the format of the Perspective API",
        "protocol": "rest",
        "rootUrl": root_url,
        "baseUrl": root_url,
        "servicePath": "",
        "batchPath": BATCH_PATH,
        "parameters": {"key": {"type": "string", "location": "query"}},
        "schemas": _schemas(),
        "resources": {"comments": {"methods": methods}},
    }


@cache
def _schemas() -> dict[str, object]:
    _, document = TypeAdapter.json_schemas(
        [(model, "validation", TypeAdapter(model)) for models in _METHODS.values() for model in models],
        ref_template="{model}",
    )
    return {name: {"id": name, **_simplify(schema)} for name, schema in document["$defs"].items()}


def _simplify(schema: dict[str, Any]) -> dict[str, Any]:
    """Discovery knows only a little of JSON Schema, and no null."""
    schema = schema | schema.get("anyOf", [{}])[0]
    simple = {word: schema[word] for word in ("$ref", "type", "enum", "description") if word in schema}
    simple |= {word: _simplify(schema[word]) for word in ("items", "additionalProperties") if word in schema}
    if "properties" in schema:
        simple["properties"] = {name: _simplify(field) for name, field in schema["properties"].items()}
    return simple
