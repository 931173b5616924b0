"""The `grauzone` command. Each command imports what it needs when it runs, which keeps `--help` quick."""

from app.cli.audit import audit
from app.cli.command_line import command_line
from app.cli.connect import connect
from app.cli.copying import copy
from app.cli.importing import import_comments
from app.cli.keys import keys
from app.cli.learn import learn
from app.cli.queue import export, rescore
from app.cli.report import report
from app.cli.score import score
from app.cli.serve import serve
from app.cli.sites import sites

cli = command_line("Moderate German comments with filters that show their politics.")
cli.command()(serve)
cli.command()(score)
cli.command()(audit)
cli.command()(learn)
cli.command("import")(import_comments)
cli.command()(export)
cli.command()(report)
cli.command()(rescore)
cli.command()(copy)
cli.add_typer(connect, name="connect")
cli.add_typer(keys, name="keys")
cli.add_typer(sites, name="sites")
