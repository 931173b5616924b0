"""The `grauzone` command. Each command imports what it needs when it runs, which keeps `--help` quick."""

from app.access.commands import keys
from app.audit.commands import audit
from app.command_line import command_line
from app.commands import serve
from app.files.commands import import_backlog, score
from app.queue.commands import export, rescore

cli = command_line("Moderate German comments with filters that show their politics.")
cli.command()(serve)
cli.command()(score)
cli.command()(audit)
cli.command("import")(import_backlog)
cli.command()(export)
cli.command()(rescore)
cli.add_typer(keys, name="keys")
