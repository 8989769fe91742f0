"""nginx or Apache, as they are set up by default."""

from sitemapcore.site.answers import Answer, Missing
from sitemapcore.site.build import Build
from sitemapcore.site.hosts.files import HostFiles
from sitemapcore.site.hosts.folder import Provider, PublishedFolder


def read(build: Build, root: str, base: str, files: HostFiles) -> Provider:
    return _Plain(build, root, base)


class _Plain(PublishedFolder):
    def find(self, path: str, name: str) -> Answer | str | None:
        if path[-1] == "/":
            # A folder without an index page is forbidden, since listing its files is turned off.
            return self.index(name) or (Missing(403) if self.build.files_in(name) else None)
        return self.page(name) or (f"{path}/" if self.build.files_in(f"{name}/") else None)
