"""An audit as one HTML page that loads nothing and runs nothing."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from app.audit.run import Audit
from app.audit.words import COMMENTS_PER_WORD, MIN_DIFFERENCE
from app.filters.protocol import THRESHOLD


def render_page(audit: Audit, file_name: str) -> str:
    templates = Environment(
        loader=PackageLoader("app.audit"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "number": "{:,}".format,
        "percent": "{:.1%}".format,
        "signed": lambda value: f"{value:+z.3f}".replace("-", "−"),
    }
    templates.globals |= {
        "threshold": THRESHOLD,
        "comments_per_word": COMMENTS_PER_WORD,
        "min_difference": MIN_DIFFERENCE,
    }
    return templates.get_template("page.html").render(
        audit=audit, figures=audit.figures, filters=audit.figures.filters, file_name=file_name
    )
