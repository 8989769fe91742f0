"""What the product is compared with: libxml2, and the same page on stock Pyodide."""

import re
from pathlib import Path
from statistics import median

import build
from web.build.pack import pack

SCHEMA = build.WEB / "node_modules/sitemap/schema/sitemap.xsd"
WARM_UPS = 3
END_OF_PAGE = '<div id="end-of-page"'


def libxml2_ms(browser, path, runs):
    """The warm time of libxml2-wasm to parse the file and validate it against the schema."""
    bundle = build.CACHE / "peer.js"
    options = ["--bundle", "--format=esm", "--loader:.xsd=text", "--log-level=error"]
    only_under_node = ["--external:node:*", "--external:module"]
    source = Path(__file__).with_name("peer.js")
    build.run_npm_tool("esbuild", source, *options, *only_under_node, f"--outfile={bundle}")
    with browser.new_page() as page:
        page.set_content("<input type=file>")
        page.set_input_files("input", path)
        page.add_script_tag(path=bundle, type="module")
        page.wait_for_function("'validate' in window")
        times = [page.evaluate("validate()") for _ in range(WARM_UPS + runs)]
    return median(times[WARM_UPS:])


def stock_page():
    """The built page, with the standard library and the wheels as their makers ship them."""
    html = build.PAGE.read_text("utf-8")
    stdlib = build.WEB / "node_modules/pyodide/python_stdlib.zip"
    [micropip] = build.PAGE_WHEELS.glob("micropip-*.whl")
    wheels = [path for path in build.PAGE_WHEELS.glob("*.whl") if path != micropip]
    # Stock Pyodide too unpacks micropip, which then installs the other wheels.
    files = {"library.zip": micropip} | {path.name: path for path in [stdlib, *wheels, build.WHEEL]}
    for name, path in files.items():
        html = with_payload_file(html, name, pack(path.read_bytes()))
    return html


def with_payload_file(html, name, packed):
    """The page with other text for one file of its payload, or without that file."""
    tag = f'<script type="text/plain" data-payload="{name}"'
    html = re.sub(f"{re.escape(tag)}[^<]*</script>", "", html)
    element = f"{tag}>{packed}</script>" if packed else ""
    return html.replace(END_OF_PAGE, element + END_OF_PAGE)
