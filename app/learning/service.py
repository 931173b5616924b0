import asyncio
from typing import Any

from sqlalchemy import Row

from app.errors import Conflict, NotFound
from app.filters.catalogue import learned_name
from app.filters.learned import WEIGHTS_FILE
from app.learning import repository
from app.learning.decisions.service import read_decided
from app.learning.learner import is_training
from app.learning.schemas import LearnedWords, Learning, Version
from app.learning.thresholds import keep_promises, version_savings
from app.sites.scope import Scope
from app.sites.site import Site

_DECISIONS_FOR_WORDS = 5_000


def describe(scope: Scope, miss_rate: float) -> Learning:
    state = repository.read_state(scope)
    return Learning(
        filter=learned_name(scope.site),
        enabled=scope.policy.learning,
        training=is_training(state),
        active=state.active if state else None,
        decisions=state.decisions if state else 0,
        rejections=state.rejections if state else 0,
        versions=[
            Version(
                **row.figures,
                number=row.number,
                at=row.at,
                outcome=row.outcome,
                savings=version_savings(row, miss_rate),
            )
            for row in repository.list_versions(scope)
        ],
    )


def activate(scope: Scope, number: int) -> None:
    """A trial that is under way is dropped, since it is against another version."""
    if repository.lock_state(scope).active != _usable_version(scope, number).number:
        repository.change_state(scope, active=number, leased_until=None)
        keep_promises(scope)


async def learned_words(site: Site, number: int) -> LearnedWords:
    weights = await site.read(_weights_file, number)
    texts = [decision.text for decision in await read_decided(site, _DECISIONS_FOR_WORDS)]

    def look_up() -> LearnedWords:
        from app.learning.words import weigh_words  # Only a server with a version needs SciPy.

        return weigh_words(weights, texts)

    return await asyncio.to_thread(look_up)


def _weights_file(scope: Scope, number: int) -> bytes:
    return repository.read_file(scope, _usable_version(scope, number).files[WEIGHTS_FILE])


def _usable_version(scope: Scope, number: int) -> Row[Any]:
    if not (version := repository.find_version(scope, number)):
        raise NotFound(f"There is no version {number}. `GET /queue/learning` lists those that are kept.")
    if not version.files:
        raise Conflict(f"Version {number} never took over, so only its figures were kept.")
    return version
