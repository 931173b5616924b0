"""The words that fill a frame's slots, and their inflection.

A file in `fillers/` has a table for each slot. Its keys are `masculine`, `feminine`, `neuter`, `plural`, or
`fixed` for what does not inflect; its values list fillers, separated by commas or line ends. In a filler,
`~` stands for an adjective's ending and `+` for the n of the dative plural ("jung~ Leute+"), and
`left <> right` gives two political counterparts, which always get the same sentences.
"""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

Forms = Mapping[str, str]
# One set of forms, or two for political counterparts.
Filler = tuple[Forms, ...]

# The definite article, the indefinite article and an adjective's strong ending, in the nominative.
_GENDERS = {
    "masculine": ("der", "ein", "er"),
    "feminine": ("die", "eine", "e"),
    "neuter": ("das", "ein", "es"),
}


def read_tables(folder: str) -> list[dict[str, Any]]:
    """The TOML files in one of this package's folders, in the order of their names."""
    paths = sorted((files("training.invented") / folder).iterdir(), key=lambda path: path.name)
    return [tomllib.loads(path.read_text("utf-8")) for path in paths if path.name.endswith(".toml")]


def read_fillers() -> dict[str, list[Filler]]:
    """The fillers of each slot."""
    return {
        slot: [
            tuple(inflect(side.strip(), gender) for side in entry.split("<>"))
            for gender, entries in genders.items()
            for entry in re.split(r"[,\n]", entries.strip())
        ]
        for table in read_tables("fillers")
        for slot, genders in table.items()
    }


def group_names() -> list[str]:
    """Of groups and of their members, in the nominative."""
    fillers = read_fillers()
    return [forms[""] for slot in ("group", "member") for filler in fillers[slot] for forms in filler]


def inflect(word: str, gender: str) -> Forms:
    """The forms that a frame can ask for as `{slot.form}`; a bare `{slot}` takes the one named ""."""
    if gender == "fixed":
        return {"": word}

    def ending_in(adjective: str, noun: str = "") -> str:
        return word.replace("~", adjective).replace("+", noun)

    if gender == "plural":
        return {"": ending_in("e"), "weak": ending_in("en"), "dative": ending_in("en", "n")}
    definite, indefinite, ending = _GENDERS[gender]
    return {
        "": ending_in(ending),
        "a": f"{indefinite} {ending_in(ending)}",
        "the": f"{definite} {ending_in('e')}",
        "this": f"dies{ending} {ending_in('e')}",
        "article": indefinite,
        "ending": ending,
    }
