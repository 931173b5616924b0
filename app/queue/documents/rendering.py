from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from app.sites.house_rules import Language

_DAY = {"de": "%d.%m.%Y", "en": "%Y-%m-%d"}
_MARKS = {"de": str.maketrans(",.", ".,"), "en": {}}


def write_letter(language: Language, letter: str, **values: object) -> str:
    """Plain text, by the macro of that name."""
    letters = _templates(language).get_template(f"letters.{language}.txt").module
    return str(getattr(letters, letter)(**values)).strip()


def write_page(language: Language, page: str, **values: object) -> str:
    """HTML that loads nothing and runs nothing."""
    return _templates(language).get_template(f"{page}.html").render(values)


@cache
def _templates(language: Language) -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "day": lambda at: at.strftime(_DAY[language]),
        "minute": lambda at: at.strftime(f"{_DAY[language]}, %H:%M UTC"),
        "second": lambda at: at.strftime(f"{_DAY[language]}, %H:%M:%S UTC"),
        "figure": lambda value: "–" if value is None else f"{value:,}".translate(_MARKS[language]),
    }
    templates.globals |= {
        "language": language,
        "say": lambda english, german: english if language == "en" else german,
    }
    return templates
