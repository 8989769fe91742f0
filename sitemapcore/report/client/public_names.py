"""Names files as they lie in their site, so that a report tells nothing of anybody's disk."""

from collections.abc import Mapping

from sitemapcore.engine.fileset import FileSet
from sitemapcore.site.build import NO_BUILD, shared_folder

# The parameters of a fault that may hold the name of a file.
_OF_FILES = ("page", "file", "rule_file")


class PublicNames:
    """A file is named by its path in the site, or else by its bare name."""

    def __init__(self, files: FileSet) -> None:
        self._build = build = files.build or NO_BUILD
        self._open = {document.name for document in files.reported}
        sites = (setting.site for setting in files.settings.values())
        roots = [site.root for site in sites if site and site.build.heads]
        loose = [name for name in self._open if name not in build.responses]
        self._root = shared_folder(roots or loose)

    def of(self, name: str) -> str:
        """The public name of a given file. Any other text stays as it is."""
        is_file = name in self._open or name in self._build or name in self._build.texts
        if not is_file or name in self._build.responses:
            return name
        is_inside = name.startswith(self._root) and (self._root or not name.startswith(("/", "..")))
        if is_inside:
            return name.removeprefix(self._root)
        return name.replace("\\", "/").rpartition("/")[2]

    def among(self, params: Mapping[str, str | int]) -> dict[str, str | int]:
        """A fault's parameters, with public names in those that name files."""
        return {**params, **{key: self.of(str(params[key])) for key in _OF_FILES if key in params}}
