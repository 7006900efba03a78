"""Debian's WebKit and Firefox, which Playwright cannot drive, behind the same few methods."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from base64 import b64decode
from contextlib import contextmanager, suppress

from websockets.sync.client import connect

from tests.web.serving import PATIENCE, Site


@contextmanager
def started(command):
    """Runs `command(port, home)` in a home of its own, and gives the port once that answers."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        process = subprocess.Popen(
            command(port, home), env=os.environ | {"HOME": home}, start_new_session=True,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )  # fmt: skip
        try:
            for _ in range(PATIENCE * 5):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            yield port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


class Driver:
    def tap(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keyboard", "actions": steps})

    def call(self, function, *arguments):
        """What a function, given as JavaScript, returns on the page."""
        return json.loads(
            self.evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)")
        )


class WebKit(Driver):
    """Speaks WebDriver."""

    @classmethod
    @contextmanager
    def open(cls):
        screen = ["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24"]
        with started(lambda port, home: [*screen, "WebKitWebDriver", f"--port={port}"]) as port:
            yield cls(port)

    def __init__(self, port):
        self._site, self._session = Site(f"http://127.0.0.1:{port}"), "/session"
        made = self._ask("", {"capabilities": {}})
        self._session += f"/{made['sessionId']}"
        self.version = made["capabilities"]["browserVersion"]

    def _ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        status, reply, _ = self._site.fetch(self._session + path, data)
        if status != 200:
            raise RuntimeError(reply.decode())
        return json.loads(reply)["value"]

    def go(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def act(self, source):
        self._ask("/actions", {"actions": [source]})

    def resize(self, width, height):
        toolbar = self.call("() => outerHeight - innerHeight")
        self._ask("/window/rect", {"width": width, "height": height + toolbar})

    def screenshot(self):
        return b64decode(self._ask("/screenshot"))


class Firefox(Driver):
    """Speaks WebDriver BiDi."""

    @classmethod
    @contextmanager
    def open(cls):
        flags = ["firefox-esr", "--headless", "--remote-debugging-port"]
        with (
            started(lambda port, home: [*flags, str(port), "--profile", home]) as port,
            connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as link,
        ):
            yield cls(link)

    def __init__(self, link):
        self._link = link
        self.version = self._ask("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}

    def _ask(self, method, **params):
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._link.recv(PATIENCE))
        if "result" not in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    def go(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        how = {"target": self._tab, "awaitPromise": False}
        return self._ask("script.evaluate", expression=expression, **how)["result"]["value"]

    def act(self, source):
        self._ask("input.performActions", actions=[source], **self._tab)

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", viewport=size, **self._tab)

    def screenshot(self):
        return b64decode(self._ask("browsingContext.captureScreenshot", **self._tab)["data"])
