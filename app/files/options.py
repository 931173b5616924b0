"""Giving a command the options of the one reader."""

import inspect
from collections.abc import Callable
from functools import wraps

from app.files.source import DecisionColumn, Source


def reads_file(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of a `Source` or `DecisionColumn` parameter in its place."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, type] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if parameter.annotation in (Source, DecisionColumn):
            groups[name] = parameter.annotation
            parameters += inspect.signature(parameter.annotation).parameters.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def with_options(**options: object) -> None:
        for name, group in groups.items():
            options[name] = group(*(options.pop(field) for field in inspect.signature(group).parameters))
        command(**options)

    with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    with_options.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    )
    return with_options
