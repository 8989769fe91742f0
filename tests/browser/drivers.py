"""Firefox and WebKit, spoken to directly, since Playwright drives only its own builds of them."""

import contextlib
import json
import os
import socket
import subprocess
import urllib.request

from websockets.sync.client import connect

from tests.waiting import is_listening, wait_until

PATIENCE_SECONDS = 120
CONTROL = "\ue009"
AS_IF_PICKED = """(selector, contents) => {
  const picked = new DataTransfer();
  for (const [path, bytes] of Object.entries(contents)) {
    const file = new File([new Uint8Array(bytes)], path.split("/").at(-1));
    picked.items.add(Object.defineProperty(file, "webkitRelativePath", { value: path }));
  }
  const input = Object.assign(document.querySelector(selector), { files: picked.files });
  input.dispatchEvent(new Event("change", { bubbles: true }));
}"""


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Driver:
    """A tab. Its keys and clicks are real ones, which the browser trusts."""

    def hand_over_folder(self, selector, files):
        """Neither driver can pick a folder, so the input is given what its picker would give."""
        self.run(AS_IF_PICKED, selector, {path: [*content] for path, content in files.items()})

    def press(self, *keys):
        down = [{"type": "keyDown", "value": key} for key in keys]
        up = [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.perform({"type": "key", "id": "keyboard", "actions": down + up})

    def click(self, selector):
        left, top, width, height = self.run(
            """(selector) => {
                const target = document.querySelector(selector);
                target.scrollIntoView({ block: "nearest" });
                const { left, top, width, height } = target.getBoundingClientRect();
                return [left, top, width, height];
            }""",
            selector,
        )
        move = {"type": "pointerMove", "x": int(left + width / 2), "y": int(top + height / 2)}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, *presses]})

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self.evaluate(f"(async () => JSON.stringify([await {call}]))()"))[0]


class Firefox(Driver):
    def __init__(self, channel):
        self.channel = channel
        started = self.send("session.new", capabilities={})
        self.name = f"Firefox {started['capabilities']['browserVersion']}"
        self.tab = self.send("browsingContext.create", type="tab")

    def send(self, method, **params):
        self.channel.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.channel.recv(PATIENCE_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, address):
        self.send("browsingContext.navigate", **self.tab, url=address, wait="complete")

    def remote(self, expression):
        answer = self.send(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, expression):
        return self.remote(expression)["value"]

    def perform(self, source):
        self.send("input.performActions", **self.tab, actions=[source])

    def choose(self, selector, path):
        found = self.remote(f"document.querySelector({json.dumps(selector)})")
        element = {"sharedId": found["sharedId"]}
        self.send("input.setFiles", **self.tab, element=element, files=[str(path)])


@contextlib.contextmanager
def firefox(home, downloads):
    preferences = {
        # Left alone, a new profile calls its maker's servers.
        "network.dns.disabled": True,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
    }
    lines = (
        f"user_pref({json.dumps(key)}, {json.dumps(own)});" for key, own in preferences.items()
    )
    (home / "user.js").write_text("\n".join(lines))
    options = ["--headless", "--profile", home, "--remote-debugging-port=0"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with running("firefox-esr", *options, **output) as process:
        address = next(line.split()[-1] for line in process.stdout if "ws://" in line)
        with connect(f"{address}/session", proxy=None) as channel:
            yield Firefox(channel)


class WebKit(Driver):
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}"
        wait_until(lambda: is_listening(port))
        wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE_SECONDS * 1000}}}
        started = self.send("/session", {"capabilities": wanted})
        self.address += f"/session/{started['sessionId']}"
        self.name = f"WebKitGTK {started['capabilities']['browserVersion']}"

    def send(self, path, body=None, method=None):
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(self.address + path, data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)["value"]

    def visit(self, address):
        self.send("/url", {"url": address})

    def evaluate(self, expression):
        return self.send("/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, source):
        self.send("/actions", {"actions": [source]})

    def choose(self, selector, path):
        [element] = self.send("/element", {"using": "css selector", "value": selector}).values()
        self.send(f"/element/{element}/value", {"text": str(path)})


@contextlib.contextmanager
def webkit(home, downloads):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (home / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": str(home)}
        with running("WebKitWebDriver", f"--port={port}", env=environment):
            driver = WebKit(port)
            try:
                yield driver
            finally:
                driver.send("", method="DELETE")
