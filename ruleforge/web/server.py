"""Running the application in this process."""

import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress

import uvicorn
from starlette.types import ASGIApp

from ruleforge.web import limits
from ruleforge.web.round_trips import TimedProtocol, timed

_USUAL_PORTS = range(8765, 8785)
_SWITCH_EVERY = 0.00025  # seconds for which a busy thread may keep the others waiting
# Every table waits while the collector runs. So it runs often over the few newest objects, which
# takes no time to notice, and seldom over them all.
_COLLECT_AFTER = 1000, 5, 100


def listeners(hosts: Sequence[str], port: int | None) -> list[socket.socket]:
    """One for each host, all on that port or on the first free usual one. Raises OSError."""
    if port is None:
        for usual in _USUAL_PORTS[:-1]:
            try:
                return listeners(hosts, usual)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
        port = _USUAL_PORTS[-1]
    with ExitStack() as opened:
        found: list[socket.socket] = []
        for host in hosts:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            # asyncio sends small messages at once only on sockets that say they are TCP.
            found.append(opened.enter_context(socket.socket(family, proto=socket.IPPROTO_TCP)))
            found[-1].setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            found[-1].bind((host, port))
            found[-1].listen(limits.SOCKETS)
            port = found[-1].getsockname()[1]
        opened.pop_all()
    return found


def _allow_enough_files() -> None:
    """Each socket is an open file, and a Mac starts with room for only 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, 4 * limits.SOCKETS), most))


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        timed(app),
        ws=TimedProtocol,
        ws_max_size=limits.FRAME_BYTES,
        ws_ping_interval=None,
        ws_per_message_deflate=False,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def run_server(app: ASGIApp, sockets: list[socket.socket]) -> None:
    """Returns after Ctrl-C, or on being asked to terminate."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _allow_enough_files()
    sys.setswitchinterval(_SWITCH_EVERY)
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    with suppress(KeyboardInterrupt):
        server_for(app).run(sockets)
