"""The page may open its own socket, and no other."""

import pytest


def sources(site, **headers):
    policy = site.fetch("/", **headers)[2]["content-security-policy"]
    return {name: rest for name, *rest in map(str.split, policy.split(";"))}


@pytest.mark.parametrize("host", ["127.0.0.1:8765", "localhost"])
def test_the_policy_names_the_socket(site, host):
    assert sources(site, Host=host)["connect-src"] == ["'self'", f"ws://{host}", f"wss://{host}"]


@pytest.mark.parametrize("host", ["elsewhere.invalid", "[::1]:8765", "localhost:1 *; img-src *"])
def test_no_other_host_gets_into_the_policy(site, host):
    assert {it for found in sources(site, Host=host).values() for it in found} == {
        "'self'",
        "'none'",
    }
