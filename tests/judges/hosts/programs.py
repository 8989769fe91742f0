"""The hosts' own programs. Each judge gives its answers to some addresses for a folder.

An answer is a status and a file or a target, and for a page whether a header says noindex.
"""

import json
import os
import re
import socket
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tests.waiting import is_listening, wait_until

HERE = Path(__file__).parent
MISSING = (404, "", False)
NGINX_SETTINGS = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off; absolute_redirect off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    types { text/html html htm; text/xml xml; text/plain txt; application/pdf pdf; }
    server { listen 127.0.0.1:%d; root "%s"; }
}
"""
# With these, wrangler asks no server for anything.
WRANGLER_SETTINGS = {
    "CLOUDFLARE_CF_FETCH_ENABLED": "false",
    "WRANGLER_SEND_METRICS": "false",
    "WRANGLER_SEND_ERROR_REPORTS": "false",
    "WRANGLER_HIDE_BANNER": "true",
    "WRANGLER_WRITE_LOGS": "false",
}


def _page(file, robots=""):
    return 200, re.sub("/+", "/", file), bool(re.search("noindex|none", robots))


def _redirect(status, address, target):
    origin = "/".join(address.split("/")[:3]) if target.startswith("/") else ""
    return status, origin + target.partition("#")[0], False


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command, folder, port, settings):
    with subprocess.Popen(
        command,
        cwd=folder.parent,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            wait_until(lambda: server.poll() is not None or is_listening(port))
            if server.poll() is not None:
                raise RuntimeError(f"Did not start: {' '.join(map(str, command))}")
            yield
        finally:
            server.terminate()


def _asked(port, addresses):
    """Each file holds its own name."""
    answers = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for address in addresses:
            _, _, host, path = address.split("/", 3)
            connection.request("GET", f"/{path}", headers={"Host": host})
            response = connection.getresponse()
            body, target = response.read().decode(), response.getheader("Location")
            if response.status == 200:
                answers.append(_page(body, response.getheader("X-Robots-Tag", "")))
            elif target:
                # Both may write the letters of a file's name unescaped, each in its own encoding.
                target = re.sub("\xc3\xa9|\xe9", "%C3%A9", target)
                answers.append(_redirect(response.status, address, target))
            else:
                answers.append((response.status, "", False))
    return answers


@contextmanager
def running_nginx(folder):
    """Serves a folder on this machine, and yields the port."""
    port, settings = _free_port(), folder.parent / "nginx.conf"
    settings.write_text(NGINX_SETTINGS % (port, folder))
    with _running(["nginx", "-e", "stderr", "-p", folder.parent, "-c", settings], folder, port, {}):
        yield port


def nginx(folder, addresses):
    with running_nginx(folder) as port:
        return _asked(port, addresses)


def wrangler(folder, addresses):
    port = _free_port()
    command = [HERE / "node_modules/.bin/wrangler", "pages", "dev", folder, "--ip=127.0.0.1"]
    command += [f"--port={port}", "--inspector-port=0", "--compatibility-date=2026-01-01"]
    with _running(command, folder, port, WRANGLER_SETTINGS):
        return _asked(port, addresses)


def workers(folder, addresses):
    # Beside its settings wrangler keeps its state, whose changes would restart it if published.
    settings = folder / "wrangler.jsonc"
    (folder.parent / settings.name).write_text(settings.read_text().replace('"."', '"site"'))
    settings.unlink()
    port = _free_port()
    command = [HERE / "node_modules/.bin/wrangler", "dev", "--local", "--ip=127.0.0.1"]
    command += [f"--port={port}", "--inspector-port=0"]
    with _running(command, folder, port, WRANGLER_SETTINGS):
        return _asked(port, addresses)


def _library(name, folder, addresses):
    request = json.dumps({"folder": str(folder), "addresses": addresses})
    command = ["node", HERE / "libraries.mjs", name]
    done = subprocess.run(command, input=request, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return zip(addresses, json.loads(done.stdout), strict=True)


def netlify(folder, addresses):
    """The libraries choose the rule and fill in its target. Files are looked up as documented."""

    def file_at(path):
        stem = unquote(path).strip("/")
        names = (stem, f"{stem}.html", f"{stem}/index.html".lstrip("/"))
        return next((name for name in names if (folder / name).is_file()), None)

    def answer(address, rule):
        if not rule or (not rule["force"] and file_at(urlsplit(address).path)):
            return None
        if rule["status"] == 200:
            file = file_at(urlsplit(rule["to"]).path)
            return _page(file) if file else MISSING
        if rule["status"] >= 400:
            return rule["status"], "", False
        return _redirect(rule["status"] or 301, address, rule["to"])

    return [answer(*pair) for pair in _library("netlify", folder, addresses)]


def vercel(folder, addresses):
    def answer(address, found):
        if "to" in found:
            return _redirect(found["status"], address, found["to"])
        return _page(found["file"], found["robots"]) if found["file"] else MISSING

    return [answer(*pair) for pair in _library("vercel", folder, addresses)]


JUDGES = {
    "plain": nginx,
    "cloudflare": wrangler,
    "workers": workers,
    "netlify": netlify,
    "vercel": vercel,
}
