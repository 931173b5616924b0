"""The sites that a request is about. In a route, these come after the key that they go by."""

from typing import Annotated

from fastapi import Depends, Path, Request

from app.access.dependencies import SiteInQuery, admitted_key
from app.access.schemas import SiteName
from app.sites.directory import Directory
from app.sites.site import Site, Span


async def get_directory(request: Request) -> Directory:
    directory: Directory = request.app.state.sites
    return directory


async def _span(request: Request, site: SiteInQuery = None) -> Span:
    directory = await get_directory(request)
    return Span(await directory.open_all(admitted_key(request).choose_sites(site)))


async def _one_site(request: Request, site: SiteInQuery = None) -> Site:
    return (await _span(request, site)).only_site()


async def _site_in_path(request: Request, name: Annotated[SiteName, Path(examples=["default"])]) -> Site:
    return await _one_site(request, name)


DirectoryDep = Annotated[Directory, Depends(get_directory)]
SiteDep = Annotated[Site, Depends(_one_site)]
SiteInPath = Annotated[Site, Depends(_site_in_path)]
SpanDep = Annotated[Span, Depends(_span)]
