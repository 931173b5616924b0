"""The filters that a command can use."""

import asyncio
from collections.abc import Iterable

from app.filters.catalogue import Catalogue, site_of
from app.settings import Settings


def open_catalogue(settings: Settings, names: Iterable[str]) -> Catalogue:
    """The database is opened only if one of `names` is a site's learned filter."""
    catalogue = Catalogue.open(settings.filters_dir)
    if any(map(site_of, names)):
        from app.cli.offline import open_directory
        from app.learning.serving import ActiveVersions

        with open_directory(settings, catalogue) as directory:
            asyncio.run(ActiveVersions(catalogue, directory).refresh())
    return catalogue
