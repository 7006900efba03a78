"""A real server on loopback, and a program that plays at it."""

import json
import re
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from urllib.error import HTTPError

from websockets.sync.client import connect

from tests.support import ROOT

PATIENCE = 60
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Site:
    def __init__(self, url, key=None, process=None):
        self.url, self.key, self.process = url, key, process

    def fetch(self, path, data=None, **headers):
        """The status, the body and the headers."""
        request = urllib.request.Request(self.url + path, data, headers)
        try:
            reply = _DIRECT.open(request, timeout=PATIENCE)
        except HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read(), reply.headers

    def ask(self, path, body=None, **headers):
        data = None if body is None else json.dumps(body).encode()
        status, reply, _ = self.fetch(f"/api/{path}", data, **headers)
        return status, json.loads(reply)

    def get(self, path, body=None):
        status, reply = self.ask(path, body)
        assert status == 200, reply
        return reply

    def refusal(self, path, body=None, **headers):
        status, reply = self.ask(path, body, **headers)
        assert 400 <= status < 500 and reply["message"], reply
        return reply["code"]

    def table(self, *names, start=True, **body):
        return Party(self, names, start, body)

    def plain_socket(self):
        return socket.create_connection(("127.0.0.1", int(self.url.rpartition(":")[2])))

    def socket(self, code, url=None, **options):
        address = f"ws{(url or self.url).removeprefix('http')}/api/tables/{code}/socket"
        return connect(address, proxy=None, max_queue=None, **options).__enter__()


class Party:
    """A table, with a token for each of the people named."""

    def __init__(self, site, names, start, body):
        made = site.get("tables", body)
        self.site, self.code, self.host = site, made["code"], made["token"]
        self.path = f"tables/{self.code}"
        self.tokens = [site.get(f"{self.path}/seats", {"name": name})["token"] for name in names]
        if start:
            self.command("start")

    def command(self, path, **body):
        return self.site.get(f"{self.path}/{path}", {"token": self.host, **body})

    def refusal(self, path, **body):
        return self.site.refusal(f"{self.path}/{path}", {"token": self.host, **body})

    def client(self, seat, url=None, **hello):
        """With None for the seat, one that watches."""
        hello |= {"watch": True} if seat is None else {"token": self.tokens[seat]}
        return Client(self.site.socket(self.code, url), hello)


class Client:
    """`table` is the last message of that type, and `heard` has the text of every message."""

    def __init__(self, socket, hello):
        self.socket, self.heard, self.table = socket, [], None
        self.send(**hello)
        self.first = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        self.heard.append(self.socket.recv(timeout))
        message = json.loads(self.heard[-1])
        if message["type"] == "table":
            self.table = message
        return message

    def reply(self, **message):
        """The next message that is not about the table."""
        self.send(**message)
        while (reply := self.receive())["type"] == "table":
            pass
        return reply

    def until(self, test):
        while not test(self.table):
            assert (message := self.receive())["type"] == "table", message
        return self.table

    def asked(self):
        """Waits for a prompt, or for the end."""
        return self.until(lambda table: table["moves"] or table["result"])

    def move(self, move=None, **more):
        """By default the first move on offer. Waits until it has been made."""
        decision = self.asked()["decision"]
        self.send(decision=decision, move=move or self.table["moves"][0], **more)
        return self.until(lambda table: table["decision"] != decision)

    def play_out(self):
        while not self.asked()["result"]:
            self.move()
        return self.table


@contextmanager
def serving(folder, *arguments, command=(sys.executable, "-m", "ruleforge"), cwd=ROOT):
    """Runs `ruleforge serve` with its data in that folder. It may print no traceback."""
    flags = ["--no-browser", "--port", "0", "--data", folder / "data", *arguments]
    with open(folder / "stderr.txt", "w+") as errors:
        process = subprocess.Popen(
            [*command, "serve", *map(str, flags)],
            stdout=subprocess.PIPE, stderr=errors, text=True, cwd=cwd,
        )  # fmt: skip
        try:
            words = process.stdout.readline().split()
            assert words, (folder / "stderr.txt").read_text()
            keys = (re.search(r"key is (\S+)\.", line) for line in process.stdout)
            yield Site(words[-1], next(filter(None, keys))[1], process)
        finally:
            process.terminate()
            process.communicate(timeout=PATIENCE)
    assert "Traceback" not in (told := (folder / "stderr.txt").read_text()), told
