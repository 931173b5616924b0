"""Reading a table with a progress bar on standard error."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from app.files.reader import open_bytes, read_table
from app.files.source import Source
from app.files.table import Table


@contextmanager
def open_with_progress(
    source: Source, *, hidden: bool = False
) -> Iterator[tuple[Table, Callable[[int], None]]]:
    """The table, and a function to tell how many rows are done. Only a terminal shows the bar."""
    console = Console(stderr=True)
    progress = Progress(
        TextColumn("{task.fields[rows]:,} rows"),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
        disable=hidden or not console.is_terminal,
    )
    with open_bytes(source) as stream:
        size = None
        if stream.seekable():
            start, size = stream.tell(), stream.seek(0, os.SEEK_END)
            stream.seek(start)
        task = progress.add_task("", total=size, rows=0)
        with progress, read_table(stream, source) as table:
            yield table, lambda rows: progress.update(task, rows=rows, completed=size and stream.tell())
