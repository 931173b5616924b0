from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Admin
from app.queue.webhooks import repository
from app.queue.webhooks.schemas import (
    Failures,
    FailuresRequest,
    Replayed,
    ReplayRequest,
    Webhook,
    WebhookRequest,
)
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue/webhook")


@router.get("")
async def get_webhook(_: Admin, site: SiteDep) -> Webhook:
    return await site.read(repository.read_webhook)


@router.put("")
async def set_webhook(body: WebhookRequest, _: Admin, site: SiteDep) -> Webhook:
    """Send events to this address from now on, along with those that failed at the former one."""
    return await site.write(repository.set_webhook, body)


@router.delete("")
async def remove_webhook(_: Admin, site: SiteDep, discard: bool = False) -> Webhook:
    """Stop sending. Events wait for the next address; with `discard`, they are left to the feed."""
    return await site.write(repository.remove_webhook, discard)


@router.get("/failures")
async def list_webhook_failures(
    request: Annotated[FailuresRequest, Query()], _: Admin, site: SiteDep
) -> Failures:
    return await site.read(repository.read_failures, request)


@router.post("/replay")
async def replay_webhooks(_: Admin, site: SiteDep, body: ReplayRequest | None = None) -> Replayed:
    """Try failed events again now."""
    return Replayed(replayed=await site.write(repository.replay, body.events if body else None))
