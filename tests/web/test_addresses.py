"""Choosing where to listen, among made-up interfaces. Nothing here opens a real one."""

import socket

import ifaddr
import pytest

from ruleforge.web import addresses, server
from tests.support import command


@pytest.fixture
def interfaces(monkeypatch):
    def made_up(**ips):
        ips = {"lo": "127.0.0.1", **ips}
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return made_up


@pytest.mark.parametrize(
    ("ips", "chosen"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "tun0": "10.8.0.2", "eth0": "10.0.0.5"}, "10.0.0.5"),
        ({"eth0": "203.0.113.9", "en0": ("fe80::1", 0, 2), "en1": "172.20.10.2"}, "172.20.10.2"),
        ({"Hyper-V Virtual Ethernet": "192.168.56.1", "Wi-Fi": "192.168.0.7"}, "192.168.0.7"),
    ],
)
def test_the_home_network_is_chosen(interfaces, ips, chosen):
    interfaces(**ips)
    reach = addresses.addresses_for(True, None)
    assert (reach.listen, reach.shared) == (("127.0.0.1", chosen), chosen)
    assert chosen in reach.names and not reach.is_local
    assert addresses.addresses_for(False, None).listen == ("127.0.0.1",)
    assert addresses.addresses_for(False, "0.0.0.0").shared == chosen


def test_a_public_address_is_no_home_network(interfaces, tmp_path):
    interfaces(eth0="203.0.113.9", eth1="169.254.3.3")
    result = command("serve", "--lan", "--data", tmp_path)
    assert result.exit_code == 1 and "no home network" in result.output


def test_the_address_is_printed_with_a_qr_code(interfaces, monkeypatch, tmp_path):
    interfaces(wlan0="192.168.1.20")
    asked = []
    with socket.create_server(("127.0.0.1", 0)) as stand_in:
        monkeypatch.setattr(server, "listeners", lambda *where: asked.append(where) or [stand_in])
        monkeypatch.setattr(server, "run_server", lambda app, sockets: None)
        output = command("serve", "--lan", "--no-browser", "--data", tmp_path).output
        assert f"http://192.168.1.20:{stand_in.getsockname()[1]}\n" in output
    assert asked == [(("127.0.0.1", "192.168.1.20"), None)]
    assert output.count("█") > 100
