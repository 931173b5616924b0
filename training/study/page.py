"""The study's folder: its page, its figures and every model's results."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from jinja2 import Environment, PackageLoader, StrictUndefined

from training.pools.pool import POOL_MULTIPLE
from training.pools.raw import CENTRE_PARTIES, SIDES
from training.pools.replacement import replaced_count
from training.pools.tweet import Tokens
from training.study.analysis import SIGNIFICANCE, UNTOUCHED_MEASURE, Analysis
from training.study.design import FOLDS, PERCENTS, Design
from training.study.examples import explain_examples
from training.study.experiment import Experiment
from training.study.figures import draw_forces, draw_scores
from training.study.findings import PUBLISHED_F1, PUBLISHED_P, findings
from training.study.results import Result, write_csv

PAGE_FILE = "README.md"


def write_page(experiment: Experiment, results: Sequence[Result], out: Path) -> Path:
    analysis = Analysis(results)
    examples = explain_examples(experiment)
    environment = Environment(
        loader=PackageLoader("training.study", "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"format_as": format, "p_value": _p_value, "mean_length": _mean_length}
    pools = experiment.pools
    page = environment.get_template("page.md.jinja").render(
        analysis=analysis,
        comparisons=zip(analysis.comparisons(), analysis.comparisons(UNTOUCHED_MEASURE), strict=True),
        findings=findings(analysis),
        examples=examples,
        design=experiment.design,
        complete=experiment.design == Design(),
        germeval=experiment.germeval,
        pools=pools,
        draw_sizes={percent: replaced_count(pools.harmless, percent) for percent in PERCENTS},
        sides=SIDES,
        percents=PERCENTS,
        folds=FOLDS,
        significance=SIGNIFICANCE,
        pool_multiple=POOL_MULTIPLE,
        centre_parties=CENTRE_PARTIES,
        published_f1=PUBLISHED_F1,
        published_p=PUBLISHED_P,
    )
    out.mkdir(parents=True, exist_ok=True)
    write_csv(results, out / "results.csv")
    draw_scores(analysis).savefig(out / "scores.png")
    for number, example in enumerate(examples, 1):
        draw_forces(example).savefig(out / f"forces-{number}.png")
    (out / PAGE_FILE).write_bytes(page.encode())
    return out / PAGE_FILE


def _mean_length(tweets: Sequence[Tokens]) -> str:
    return f"{fmean(map(len, tweets)):.1f}"


def _p_value(p: float) -> str:
    shown = f"{p:.1e}" if p < 0.001 else f"{p:.3f}"
    return f"**{shown}**" if p < SIGNIFICANCE else shown
