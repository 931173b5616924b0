"""`grauzone import`."""

import sys
from datetime import UTC
from functools import partial
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import typer

from app.access.roles import DEFAULT_SITE
from app.cli.sites import SiteOption
from app.files.options import reads_file
from app.files.source import DecisionColumn, FileError, Source


@reads_file
def import_comments(
    source: Source,
    decision_column: DecisionColumn,
    with_decisions: Annotated[
        bool,
        typer.Option("--decisions", help="Take the file's past decisions too. No event is sent for them."),
    ] = False,
    fields: Annotated[
        list[str] | None,
        typer.Option(
            "--field",
            metavar="FIELD=COLUMN",
            help="The column, or 'none', for id, author, thread, url, parent_id, parent_text, created_at or "
            "edited_at. Repeatable.",
        ),
    ] = None,
    timezone: Annotated[str, typer.Option(help="Of times that name none, such as Europe/Berlin.")] = "UTC",
    date_order: Annotated[
        Literal["dmy", "mdy"] | None, typer.Option(help="Whether 01/02/2027 has its day or its month first.")
    ] = None,
    site: SiteOption = DEFAULT_SITE,
) -> None:
    """Put a file of comments into the queue. Importing a file again adds nothing."""
    from app.cli.offline import open_intake
    from app.files.decisions import Decisions
    from app.files.progress import open_with_progress
    from app.files.times import parse_time
    from app.limits import MAX_BATCH_SIZE
    from app.queue.intake.rows import Submissions
    from app.scoring.bulk import batches
    from app.settings import Settings

    if not with_decisions and decision_column != DecisionColumn():
        raise typer.BadParameter("pass it to read a column of decisions.", param_hint="--decisions")
    try:
        zone = UTC if timezone == "UTC" else ZoneInfo(timezone)
    except (KeyError, ValueError, OSError) as error:
        raise typer.BadParameter("name a zone such as Europe/Berlin.", param_hint="--timezone") from error

    read_time = partial(parse_time, zone=zone, order=date_order)
    stored = edits = pending = 0
    with open_with_progress(source) as (table, report):
        decisions = Decisions(table, decision_column) if with_decisions else None
        if decisions and not decisions.column:
            raise source.error("it has no column of decisions. Pass --decision-column NAME.")
        submissions = Submissions(table, fields or [], read_time, partial(print, file=sys.stderr), decisions)
        with open_intake(Settings(), site, submissions.statuses if decisions else None) as intake:
            try:
                for batch in batches(submissions, lambda submission: len(submission.text), MAX_BATCH_SIZE):
                    taken = submissions.store(batch, intake)
                    stored += len(taken.comments)
                    edits += taken.edits
                    pending += sum(comment.status == "pending" for comment in taken.comments)
                    report(stored)
            except FileError as error:
                raise FileError(
                    f"{error} Stopped after {stored:,} comments; import it again when mended."
                ) from error
    typer.echo(
        table.account(**submissions.columns, decisions=decisions.column if decisions else None), err=True
    )
    typer.echo(
        f"Imported {stored:,} comments, of which {pending:,} are pending. Edits of known ones: {edits:,}."
    )
    if submissions.refused.count:
        raise source.error(
            f"not imported: {submissions.refused}. Mend them, or pass --field, and import again."
        )
