from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Path, Request

from app.access import repository, service
from app.access.dependencies import Admin, CatalogueDep, Client
from app.access.keyring import REFRESH_SECONDS, Keyring
from app.access.schemas import Key, KeyList, KeyOptions, KeyRequest, NewKey
from app.db.background import repeating
from app.db.columns import MAX_NUMBER
from app.db.dependencies import DatabaseDep

KeyId = Annotated[int, Path(ge=1, le=MAX_NUMBER)]


@asynccontextmanager
async def _keeping_keys_fresh(app: FastAPI) -> AsyncIterator[None]:
    app.state.keyring = keyring = Keyring(app.state.database, app.state.settings)
    async with repeating(keyring.refresh, REFRESH_SECONDS):
        yield


router = APIRouter(prefix="/keys", tags=["keys"], lifespan=_keeping_keys_fresh)


@router.get("/me")
async def who_am_i(key: Client) -> Key:
    return key


@router.get("")
async def list_keys(_: Admin, database: DatabaseDep) -> KeyList:
    """All keys, the revoked ones too."""
    return KeyList(keys=await database.read(repository.list_keys))


@router.post("", status_code=201)
async def create_key(body: KeyRequest, _: Admin, database: DatabaseDep, catalogue: CatalogueDep) -> NewKey:
    return await database.write(service.create_key, catalogue, body)


@router.patch("/{id}")
async def change_key(
    id: KeyId, body: KeyOptions, _: Admin, database: DatabaseDep, catalogue: CatalogueDep, request: Request
) -> Key:
    """Change what the body names; null turns an option off."""
    key = await database.write(service.change_key, catalogue, id, body)
    await request.app.state.keyring.refresh()
    return key


@router.delete("/{id}")
async def revoke_key(id: KeyId, _: Admin, database: DatabaseDep, request: Request) -> Key:
    """The key stops at once in this process, and within seconds in every other."""
    key = await database.write(service.revoke_key, id)
    await request.app.state.keyring.refresh()
    return key
