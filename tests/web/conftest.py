"""A server in this process, so that a test can reach its limits, its seeds and its bots."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

import pytest

from ruleforge.web.addresses import LOOPBACK, addresses_for, url_of
from ruleforge.web.app import application
from ruleforge.web.catalogue import Catalogue
from ruleforge.web.keys import key_of
from ruleforge.web.live import Services
from ruleforge.web.server import listeners, server_for
from ruleforge.web.store import Store
from tests.web.serving import Site

KEY = "BCDF-GHJK"


@contextmanager
def running(folder, *games):
    with closing(Store(folder / "tables.db")) as store, ThreadPoolExecutor(8) as threads:
        sockets = listeners([LOOPBACK], 0)
        url = url_of(LOOPBACK, sockets[0].getsockname()[1])
        services = Services(store, threads, url, key_of(KEY))
        names = addresses_for(False, None).names
        server = server_for(application(services, Catalogue(folder, games), names, pause=0))
        thread = threading.Thread(target=server.run, args=[sockets])
        thread.start()
        try:
            yield Site(url, KEY)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def start(tmp_path):
    """Starts a server, each time on the same data."""
    return partial(running, tmp_path / "data")


@pytest.fixture
def site(start):
    with start() as site:
        yield site
