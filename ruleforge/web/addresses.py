"""Where the server listens, what it answers to, and the address that it gives to other devices."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")
# Home routers hand out the first most often. Containers and tunnels favour the last two.
_HOME_NETWORKS = [ip_network(it) for it in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp)"
    r"|tailscale|virtual|vmware|vpn|wireguard",
    re.I,
)


@dataclass(frozen=True)
class Addresses:
    """`listen` are the addresses to bind, and `shared` the one that goes into links."""

    listen: tuple[str, ...]
    shared: str
    names: frozenset[str]

    @property
    def is_local(self) -> bool:
        """Whether only this machine can connect."""
        try:
            return ip_address(self.shared).is_loopback
        except ValueError:
            return self.shared == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The private address at which the phones in the house are likeliest to find this machine."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(ip.ip) in network
    ]
    return min(found, key=lambda it: it[:2])[2] if found else None


def addresses_for(lan: bool, host: str | None) -> Addresses:
    """Raises ValueError if there is no home network to listen on."""
    names = {LOOPBACK, "::1", "localhost"}
    if host is None and not lan:
        return Addresses((LOOPBACK,), LOOPBACK, frozenset(names))
    own = socket.gethostname().lower()
    names |= {own, f"{own.partition('.')[0]}.local"}
    if host is not None and host not in _EVERYWHERE:
        return Addresses((host,), host, frozenset({*names, host.lower()}))
    adapters = list(ifaddr.get_adapters())
    home = home_address(adapters)
    if host is not None:
        ips = (ip.ip for adapter in adapters for ip in adapter.ips)
        names |= {ip if isinstance(ip, str) else ip[0] for ip in ips}
        return Addresses((host,), home or LOOPBACK, frozenset(names))
    if home is None:
        raise ValueError(
            "This machine is on no home network. Join the Wi-Fi, or give its address with --host."
        )
    return Addresses((LOOPBACK, home), home, frozenset({*names, home}))
