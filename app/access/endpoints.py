from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Path, Request

from app.access import service
from app.access.dependencies import CatalogueDep, Client, KeysAdmin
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
async def list_keys(admin: KeysAdmin, database: DatabaseDep) -> KeyList:
    """The keys of the admin's sites, the revoked ones too."""
    return KeyList(keys=await database.read(service.list_keys, admin))


@router.post("", status_code=201)
async def create_key(
    body: KeyRequest, admin: KeysAdmin, database: DatabaseDep, catalogue: CatalogueDep
) -> NewKey:
    return await database.write(service.create_key, catalogue, admin, body)


@router.patch("/{id}")
async def change_key(
    id: KeyId,
    body: KeyOptions,
    admin: KeysAdmin,
    database: DatabaseDep,
    catalogue: CatalogueDep,
    request: Request,
) -> Key:
    """Change what the body names; null turns an option off."""
    key = await database.write(service.change_key, catalogue, admin, id, body)
    await request.app.state.keyring.refresh()
    return key


@router.delete("/{id}")
async def revoke_key(id: KeyId, admin: KeysAdmin, database: DatabaseDep, request: Request) -> Key:
    """The key stops at once in this process, and within seconds in every other."""
    key = await database.write(service.revoke_key, admin, id)
    await request.app.state.keyring.refresh()
    return key
