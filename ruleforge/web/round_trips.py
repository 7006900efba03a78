"""How far away a socket's device is, by the WebSocket's own pings, which any client answers.

ASGI has no pings, and uvicorn does not tell the times of its own. So they are sent from here, on
the bare connection, which is reached only through the methods of `asyncio.Protocol`.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import median_high
from typing import cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side, State

from ruleforge.web import limits

PING_EVERY = 2  # seconds
DEAD_AFTER = 20  # seconds without an answer


class RoundTrips:
    def __init__(self) -> None:
        self._latest: tuple[float, ...] = ()  # replaced whole, since worker threads read it
        self._first = asyncio.Event()

    @staticmethod
    def of(scope: Scope) -> "RoundTrips":
        trips: RoundTrips = scope["state"].setdefault("round_trips", RoundTrips())
        return trips

    def add(self, seconds: float) -> None:
        self._latest = (*self._latest[-2:], seconds)
        self._first.set()

    async def measured(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._first.wait(), limits.LONGEST_LAG)

    def lag(self) -> float:
        """How much later than a person's touch their call may honestly arrive, in seconds."""
        usual = median_high(self._latest or [limits.LONGEST_LAG])
        return min(usual, limits.LONGEST_LAG) + limits.DRAWING


class _Pinger:
    """Pings one connection once it is a WebSocket, and cuts it off if it stops answering."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._frames = Protocol(Side.SERVER, max_size=limits.FRAME_BYTES)
        self._trips: RoundTrips | None = None
        self._awaited: bytes | None = None  # random, so that no answer can be sent early
        self._sent = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def start(self, trips: RoundTrips) -> None:
        self._trips = trips
        self._ping()

    def stop(self) -> None:
        self._trips = None
        if self._timer:
            self._timer.cancel()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, then)

    def _ping(self) -> None:
        if self._frames.state is State.OPEN and not self._transport.is_closing():
            self._awaited, self._sent = secrets.token_bytes(8), time.monotonic()
            self._frames.send_ping(self._awaited)
            self._transport.writelines(self._frames.data_to_send())
        self._after(DEAD_AFTER, self._transport.abort)

    def overhear(self, data: bytes) -> None:
        if self._trips is None:
            return
        self._frames.receive_data(data)
        self._frames.data_to_send()  # any replies are uvicorn's to make
        for frame in cast(list[Frame], self._frames.events_received()):
            if frame.opcode is Opcode.PONG and frame.data == self._awaited:
                self._awaited, seconds = None, time.monotonic() - self._sent
                self._trips.add(seconds)
                self._after(PING_EVERY - seconds, self._ping)


# By a connection's two ends, which are all that it shares with its ASGI scope.
_pingers: dict[object, _Pinger] = {}


def _ends(*addresses: Sequence[object] | None) -> object:
    return tuple(address and tuple(address[:2]) for address in addresses)


class TimedProtocol(WebSocketsSansIOProtocol):
    """For a server whose own pings are off, and whose application is wrapped in `timed`."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.__ends = _ends(*map(transport.get_extra_info, ("peername", "sockname")))
        self.__pinger = _pingers[self.__ends] = _Pinger(cast(asyncio.Transport, transport))
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self.__pinger.overhear(data)
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.__pinger.stop()
        _pingers.pop(self.__ends, None)
        super().connection_lost(exc)


def timed(app: ASGIApp) -> ASGIApp:
    """Fills in each socket's `RoundTrips`, from when it is accepted until it is closed."""

    async def timed_app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_time(message: Message) -> None:
            await send(message)
            if pinger := _pingers.get(_ends(scope["client"], scope["server"])):
                if message["type"] == "websocket.accept":
                    pinger.start(RoundTrips.of(scope))
                elif message["type"] == "websocket.close":
                    pinger.stop()  # a browser takes a ping after that for a fault

        await app(scope, receive, send_and_time if scope["type"] == "websocket" else send)

    return timed_app
