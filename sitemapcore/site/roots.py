"""Finds the folder that a sitemap's pages are in, and the path under which it lists them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sitemapcore.patterns import pattern
from sitemapcore.site.build import Build, folder_of_file, folders_of
from sitemapcore.site.site import Site
from sitemapcore.values.urls import after_origin

# Where generators write a site, within its project.
OUTPUT_FOLDERS = (
    *("dist/", "build/", "out/", "_site/", "site/", "public/", "www/", "public_html/"),
    *("dist/client/", "dist/public/", "build/client/", ".output/public/"),
    ".vercel/output/static/",
)
# Generators copy the files of such a folder to the top of the site.
_STATIC_FOLDER = pattern(r"(?<![^/])(?:public|static)/$")
_PROJECT_FILE = "package.json"
_DEEPEST_PATH = 12


class Root(NamedTuple):
    """The folder at the top of a site."""

    folder: str
    # The listed addresses have this path before the names of the folder's files.
    path: str
    # How many of the sampled addresses then have a file.
    found: int


def find_root(build: Build, sitemap: str, sample: Sequence[str], reads_cname: bool) -> Root:
    """The top of the site of the file `sitemap`, which lists `sample` itself or as an index."""
    if sitemap not in build:
        return Root(folder_of_file(sitemap), "/", 0)
    paths = [after_origin(address) for address in sample]
    above = _possible_tops(build, sitemap)
    root = _best_root(build, above, paths)
    # A folder with a CNAME and a home page is the top of a host, so no path stands before it.
    tops = [top for top in above if f"{top}CNAME" in build and f"{top}index.html" in build]
    if reads_cname and tops and root.path != "/" and tops[-1] != root.folder:
        root = _root(build, tops[-1], "/", paths)
    return _built_root(build, sitemap, root, paths) or root


def _possible_tops(build: Build, sitemap: str) -> list[str]:
    """The folders above a sitemap that may be the top of its site.

    A project's own folder is not one of them if its generator publishes the sitemap's folder.
    """
    tops: list[str] = []
    for folder in folders_of(sitemap):
        project = _STATIC_FOLDER.sub("", folder)
        if project != folder and project + _PROJECT_FILE in build:
            tops.clear()
        if folder in build.folders:
            tops.append(folder)
    return tops


def _built_root(build: Build, sitemap: str, root: Root, paths: list[str]) -> Root | None:
    """The project's built site if the sitemap lies among its sources, and otherwise None.

    `root` is the best fit among the folders above the sitemap.
    """
    folder = folder_of_file(sitemap)
    project = _STATIC_FOLDER.sub("", folder)
    has_its_pages = 2 * root.found > len(paths) and folder in (project, root.folder)
    outputs = [] if has_its_pages else list(_outputs(build, project, sitemap))
    if not outputs:
        return None
    built = _best_root(build, outputs, paths)
    # An app has no file for its pages, so only the copy of the sitemap shows its build.
    is_its_build = built.found or built.folder + sitemap.removeprefix(folder) in build
    return built if is_its_build and built.found >= root.found else None


def _outputs(build: Build, project: str, sitemap: str) -> Iterator[str]:
    """The folders that the project may be built into."""
    folder, name = folder_of_file(sitemap), sitemap.rpartition("/")[2]
    # An output folder with an unusual name is known by the copy of the sitemap in it.
    siblings = (other for other in build.folders if folder_of_file(other[:-1]) == project)
    with_copy = [other for other in siblings if other + name in build] if folder != project else []
    for output in sorted({*with_copy, *(project + usual for usual in OUTPUT_FOLDERS)}):
        if output not in (folder, project) and f"{output}index.html" in build:
            yield output


def _best_root(build: Build, folders: list[str], paths: list[str]) -> Root:
    """The folder and the path under which most of the paths have a file."""
    starts = Counter(
        start
        for path in paths
        for start in folders_of(path.partition("?")[0])[1 : _DEEPEST_PATH + 1]
    )
    shared = [start for start, count in starts.items() if 2 * count > len(paths)] or ["/"]

    def merit(root: Root) -> tuple[int, bool, int, int, Root]:
        """Of equal fits, a folder with robots.txt or CNAME wins, and then the shorter path."""
        is_marked = any(root.folder + name in build for name in ("robots.txt", "CNAME"))
        return root.found, is_marked, -len(root.path), len(root.folder), root

    roots = (_root(build, folder, start, paths) for folder in folders or [""] for start in shared)
    return max(roots, key=merit)


def _root(build: Build, folder: str, start: str, paths: list[str]) -> Root:
    site = Site(build, folder, start)
    return Root(folder, start, sum(site.file_at(path) is not None for path in paths))
