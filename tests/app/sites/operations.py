"""A request for every operation in the OpenAPI document, made of its examples."""

import json
import re
from dataclasses import dataclass, replace

SITE_IN_PATH = "/sites/{name}"
# Reading first and deleting last, so that each finds something to work on.
_METHODS = ("get", "put", "patch", "post", "delete")


@dataclass(frozen=True)
class Operation:
    method: str
    template: str
    tags: list[str]
    takes_site: bool
    in_path: dict
    query: dict
    body: object

    def __str__(self):
        return f"{self.method.upper()} {self.template}"

    @property
    def path(self):
        return self.template.format(**self.in_path)

    def naming(self, site):
        if self.template.startswith(SITE_IN_PATH):
            return replace(self, in_path=self.in_path | {"name": site})
        return replace(self, query=self.query | {"site": site})

    def with_default(self, site):
        """As a key of `site` calls it that leaves the site out wherever it can."""
        return self.naming(site) if self.template.startswith(SITE_IN_PATH) else self

    def send(self, user):
        return user.send(self.method, self.path, self.body, **self.query)


def list_operations(document, address):
    """Every address in a body is replaced by `address`, since a route may call it."""
    found = [
        _operation(document, method, template, described, address)
        for template, methods in document["paths"].items()
        for method, described in methods.items()
    ]
    return sorted(found, key=lambda operation: _METHODS.index(operation.method))


def _operation(document, method, template, described, address):
    name = f"{method.upper()} {template}"
    parameters = described.get("parameters", [])
    given = {"path": {}, "query": {}}
    for parameter in parameters:
        if parameter.get("required"):
            given[parameter["in"]][parameter["name"]] = _parameter_example(name, parameter)
    body = None
    if "requestBody" in described:
        example = _body_example(
            name, document, described["requestBody"]["content"]["application/json"]["schema"]
        )
        body = json.loads(re.sub(r'"https?://[^"]*"', json.dumps(address), json.dumps(example)))
    takes_site = template.startswith(SITE_IN_PATH) or any(each["name"] == "site" for each in parameters)
    return Operation(method, template, described["tags"], takes_site, given["path"], given["query"], body)


def _parameter_example(name, parameter):
    named = [example["value"] for example in parameter.get("examples", {}).values()]
    examples = named or parameter["schema"].get("examples") or parameter["schema"].get("enum")
    if not examples and parameter["in"] == "path" and parameter["schema"].get("type") == "integer":
        return 1  # The sites that are to stay hidden are filled first, so the first row is theirs.
    assert examples, f"{name}: give `{parameter['name']}` an example, as in Query(examples=[...])."
    return examples[0]


def _body_example(name, document, schema):
    (model,) = (each["$ref"].split("/")[-1] for each in schema.get("anyOf", [schema]) if "$ref" in each)
    examples = document["components"]["schemas"][model].get("examples")
    assert examples, f'{name}: give {model} a ConfigDict(json_schema_extra={{"examples": [...]}}).'
    return examples[0]
