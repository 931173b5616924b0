from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from app.cli.command_line import command_line
from benchmarks.learning import accuracy, costs, replay
from training.options import open_corpora, read_data_options

cli = command_line("Measure learned filters. Each command prints Markdown tables.", read_data_options)


@cli.command("accuracy")
def measure_accuracy(context: typer.Context) -> None:
    """Against neutral and TF-IDF; under biased decisions; from accepted comments alone."""
    corpora = open_corpora(context)
    for table in (accuracy.against_baselines, accuracy.under_bias, accuracy.from_accepted_alone):
        _print_table(table(corpora))


@cli.command("replay")
def measure_replay(
    context: typer.Context,
    runs: Annotated[int, typer.Option(min=1)] = 10,
    first_run: Annotated[int, typer.Option(help="Its number is a run's seed.")] = 1,
    comments: Annotated[int, typer.Option(min=2_000, help="At most, in each run.")] = 5_000,
    miss_rate: Annotated[float, typer.Option(min=0.01, max=0.5)] = 0.05,
) -> None:
    """A corpus as a stream through the API, with a team that decides by its labels."""
    _print_table(
        replay.replay_runs(open_corpora(context), range(first_run, first_run + runs), comments, miss_rate)
    )


@cli.command("costs")
def measure_costs(
    context: typer.Context, decisions: Annotated[int, typer.Option(min=1000)] = 100_000
) -> None:
    """Time and memory of training in a server, `/classify` meanwhile, and the rate of scoring."""
    _print_table(costs.costs(open_corpora(context), decisions))


def _print_table(rows: Iterable[Sequence[str]]) -> None:
    for number, row in enumerate(rows):
        print(f"| {' | '.join(row)} |", flush=True)
        if number == 0:
            print(f"|{'---|' * len(row)}")
    print()


if __name__ == "__main__":
    cli(prog_name="python -m benchmarks.learning")
