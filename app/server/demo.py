"""`grauzone serve --demo`: a filled queue that is gone when the server stops."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer
from pydantic import SecretStr

from app.console.demo import fill_demo, sign_in_link
from app.server.launch import run_server
from app.settings import Settings


def run_demo(settings: Settings) -> None:
    key = secrets.token_urlsafe()

    def fill_and_invite(url: str) -> None:
        headers = {"Authorization": f"Bearer {key}"}
        with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as client:
            link = sign_in_link(url, fill_demo(client))
        typer.echo(f"\nThe demo is ready. This link signs you in:\n\n    {link}\n")

    with TemporaryDirectory(prefix="grauzone-demo-") as folder:
        throwaway = {"database_url": f"sqlite:///{Path(folder) / 'demo.db'}", "admin_key": SecretStr(key)}
        run_server(settings.model_copy(update=throwaway | {"rate_limits": {}}), fill_and_invite)
