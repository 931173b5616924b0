"""The `grauzone` command, run in the test's own process."""

from typer.testing import CliRunner

from app.cli import cli
from app.settings import ENV_PREFIX


def run_grauzone(*arguments, input=None, **settings):
    variables = {f"{ENV_PREFIX}{name.upper()}": str(value) for name, value in settings.items()}
    return CliRunner().invoke(cli, list(map(str, arguments)), input, variables, catch_exceptions=False)
