"""GitHub Pages, which has no files of rules."""

from functools import cached_property

from sitemapcore.site.answers import Answer, Unknown
from sitemapcore.site.build import Build
from sitemapcore.site.hosts.files import HostFiles
from sitemapcore.site.hosts.folder import Provider, PublishedFolder


def read(build: Build, root: str, base: str, files: HostFiles) -> Provider:
    return _GitHub(build, root, base)


class _GitHub(PublishedFolder):
    def find(self, path: str, name: str) -> Answer | str | None:
        found: Answer | str | None
        if path[-1] == "/":
            found = self.index(name)
        else:
            found = self.page(name) or self.page(f"{name}.html")
            if not found and self.index(f"{name}/"):
                found = f"{path}/"
        # Jekyll leaves out each file and folder whose name starts with an underscore.
        if found and "/_" in f"/{name[len(self.root) :]}" and self._may_run_jekyll:
            return Unknown("jekyll")
        return found

    @cached_property
    def _may_run_jekyll(self) -> bool:
        """Whether GitHub may run Jekyll on these files.

        It does for a site that is published from a branch, and no file shows whether this one is.
        """
        home = self.index(self.root)
        is_made_by_jekyll = home and home.head and home.head.generator == "Jekyll"
        return not (is_made_by_jekyll or f"{self.root}.nojekyll" in self.build)
