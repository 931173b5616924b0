"""The `grauzone` command, run in the test's own process."""

from typer.testing import CliRunner

from app.cli import cli
from tests.servers import as_variables


def run_grauzone(*arguments, input=None, **settings):
    variables = as_variables(settings)
    return CliRunner().invoke(cli, list(map(str, arguments)), input, variables, catch_exceptions=False)
