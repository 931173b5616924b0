"""`grauzone audit`."""

from pathlib import Path
from typing import Annotated

import typer

from app.audit import DEFAULT_MIN_COUNT
from app.cli.savings import MissRateOption, RejectedShareOption
from app.files.options import reads_file
from app.files.source import STANDARD_INPUT, DecisionColumn, Source
from app.filters.miss_rates import DEFAULT_MISS_RATE


@reads_file
def audit(
    source: Source,
    decisions: DecisionColumn,
    group_column: Annotated[
        str | None, typer.Option(help="Name or number of a column to compare flag rates by.")
    ] = None,
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--filter", "-f", metavar="NAME", help="Repeatable.", show_default="neutral, left, right"
        ),
    ] = None,
    min_count: Annotated[
        int, typer.Option(min=2, help="Leave out words that are in fewer comments.")
    ] = DEFAULT_MIN_COUNT,
    miss_rate: MissRateOption = DEFAULT_MISS_RATE,
    rejected_share: RejectedShareOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="The .html page, or a folder for it. The JSON file goes beside it.",
            show_default="FILE-audit.html in the current folder",
        ),
    ] = None,
) -> None:
    """Show the politics of filters on your own comments, as an HTML page and as JSON."""
    from rich.console import Console
    from rich.text import Text

    from app.audit.page import render_page
    from app.audit.run import run_audit
    from app.cli.catalogue import open_catalogue
    from app.files.comments import read_comments
    from app.files.writers import open_output, refuse_to_overwrite
    from app.filters.catalogue import COMPARED_FILTERS
    from app.settings import Settings

    page = _page_path(source, output or Path())
    figures = page.with_suffix(".json")
    for path in (page, figures):
        refuse_to_overwrite(source, path)
    settings = Settings()
    catalogue = open_catalogue(settings, names or ())
    filters = [catalogue.get(name) for name in names or COMPARED_FILTERS]
    comments = read_comments(source, decisions, group_column)
    if not comments:
        raise source.error("it has no comment to audit.")

    # Opened first, so that a folder that cannot be written is found before the work and not after.
    with (
        open_output(page) as page_file,
        open_output(figures) as figures_file,
        Console(stderr=True).status("") as status,
    ):
        result = run_audit(
            filters,
            comments,
            min_count=min_count,
            miss_rate=miss_rate,
            rejected_share=rejected_share,
            threads=settings.batch_threads,
            report_step=lambda step: status.update(Text(step)),
        )
        page_file.write(render_page(result, Path(source.name).name).encode(errors="replace"))
        figures_file.write(f"{result.figures.model_dump_json(indent=2)}\n".encode())
    typer.echo(f"Audited {len(comments):,} comments. Wrote {page} and {figures}.")


def _page_path(source: Source, output: Path) -> Path:
    if output.is_dir() or not output.suffix:
        return output / ("audit.html" if source.file == STANDARD_INPUT else f"{source.file.stem}-audit.html")
    if output.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("name an .html file or a folder.", param_hint="--output")
    return output
