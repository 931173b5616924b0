from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option(help="Address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 takes a free one.", show_default="8000")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes; one per core.", show_default="1")
    ] = None,
) -> None:
    """Serve the API and the moderators' console."""
    from app.launch import run_server
    from app.settings import Settings

    options = {"host": host, "port": port, "workers": workers}
    run_server(
        Settings().model_copy(update={name: value for name, value in options.items() if value is not None})
    )
