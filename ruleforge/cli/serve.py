"""`ruleforge serve`: the browser table."""

import threading
import webbrowser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import click

from ruleforge.cli.output import show_warnings
from ruleforge.spec.files import data_folder
from ruleforge.web import limits


@click.command("serve")
@click.argument("games", nargs=-1, metavar="[GAME...]")
@click.option("--lan", is_flag=True, help="Lets phones on the home network join.")
@click.option("--host", metavar="H", help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N",
    help="The port to listen on: by default the first that is free from 8765.",
)  # fmt: skip
@click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), metavar="FOLDER",
    help="Where tables, house rules and uploads are kept.",
)  # fmt: skip
@click.option(
    "--pause", type=float, default=0.8, metavar="SECONDS",
    help="The time between the bots' moves at a new table.",
)  # fmt: skip
@click.option("--no-browser", is_flag=True, help="Does not open a browser.")
def command(
    games: Sequence[str],
    lan: bool,
    host: str | None,
    port: int | None,
    data: Path | None,
    pause: float,
    no_browser: bool,
) -> None:
    """Play in the browser, each on their own phone. Any GAME files are offered too."""
    from ruleforge.web.addresses import addresses_for, url_of
    from ruleforge.web.app import application
    from ruleforge.web.catalogue import Catalogue
    from ruleforge.web.keys import key_of, new_host_key
    from ruleforge.web.live import Services
    from ruleforge.web.server import listeners, run_server
    from ruleforge.web.store import Store, StoreError

    if not 0 <= pause <= limits.LONGEST_PAUSE:
        message = f"give a number of seconds from 0 to {limits.LONGEST_PAUSE}."
        raise click.BadParameter(message, param_hint="--pause")
    folder = data or data_folder()
    try:
        catalogue, where = Catalogue(folder, games), addresses_for(lan, host)
        store = Store(folder / "tables.db")
    except (ValueError, StoreError) as error:
        raise click.ClickException(str(error)) from None
    with closing(store), ThreadPoolExecutor(limits.TABLES) as threads:
        try:
            sockets = listeners(where.listen, port)
        except OSError as error:
            message = f"Cannot listen on {where.listen[-1]}, port {port or 8765}: {error.strerror}."
            raise click.ClickException(f"{message} Try another --port or --host.") from None
        url = url_of(where.shared, sockets[0].getsockname()[1])
        key = new_host_key()
        app = application(Services(store, threads, url, key_of(key)), catalogue, where.names, pause)
        show_warnings(catalogue.warnings)
        _announce(url, where.is_local, folder, key)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[f"{url}/#{key}"], daemon=True).start()
        run_server(app, sockets)


def _announce(url: str, is_local: bool, folder: Path, key: str) -> None:
    from ruleforge.cli.qr_code import qr_code

    click.echo(f"RuleForge is at {url}")
    if is_local:
        click.echo("Only this machine can join. To let phones in, start it with --lan.")
    else:
        click.echo(f"Open that on any phone on this network, or scan:\n{qr_code(url)}")
    click.echo(f"The host's key is {key}. It opens 'All the tables', on the front page.")
    click.echo(f"Tables and house rules are kept in {folder}. Ctrl-C stops the server.")
