from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on; 127.0.0.1 by default.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8000 by default; 0 takes a free one.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes, at most one per core.")] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Moderate a throwaway queue of invented comments.")
    ] = False,
) -> None:
    """Serve the API and the moderators' console."""
    from app.settings import Settings

    options = {"host": host, "port": port, "workers": workers}
    settings = Settings().model_copy(
        update={name: value for name, value in options.items() if value is not None}
    )
    if demo:
        from app.server.demo import run_demo

        run_demo(settings)
    else:
        from app.server.launch import run_server

        run_server(settings)
