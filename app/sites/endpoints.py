from typing import Annotated

from fastapi import APIRouter, Query

from app.access.dependencies import Admin, Client, Moderator
from app.db.dependencies import DatabaseDep
from app.sites import repository, service
from app.sites.dependencies import DirectoryDep, SiteInPath
from app.sites.schemas import PolicyLog, PolicyLogRequest, RevisedPolicy, SiteInfo, SiteList, SiteRequest

router = APIRouter(prefix="/sites", tags=["sites"])


@router.get("")
async def list_sites(key: Client, database: DatabaseDep) -> SiteList:
    """The key's own sites, or all for an admin of the whole installation."""
    return SiteList(sites=await database.read(service.list_sites, key))


@router.post("", status_code=201)
async def create_site(body: SiteRequest, key: Admin, database: DatabaseDep) -> SiteInfo:
    return await database.write(service.create_site, key, body.name)


@router.get("/{name}/policy")
async def get_policy(_: Moderator, site: SiteInPath) -> RevisedPolicy:
    return site.policy


@router.put("/{name}/policy")
async def change_policy(
    body: RevisedPolicy, key: Admin, site: SiteInPath, directory: DirectoryDep
) -> RevisedPolicy:
    """Change the fields that the body names. A stale `revision` gets 409, with the `policy` as it is now."""
    return await site.database.write(service.change_policy, directory, site.name, key.name, body)


@router.get("/{name}/policy/log")
async def read_policy_log(
    request: Annotated[PolicyLogRequest, Query()], _: Admin, site: SiteInPath
) -> PolicyLog:
    """Who changed what and when, newest first."""
    return await site.read(repository.read_policy_log, request)
