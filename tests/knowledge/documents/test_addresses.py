from ipaddress import IPv6Address

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from rejoinder.knowledge.documents.addresses import (
    is_address,
    is_public,
    shown,
    web_address,
    without_credentials,
    without_echoes,
)
from rejoinder.knowledge.errors import DocumentError

NOT_PUBLIC = """127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 192.0.0.9
198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fec0::1 ff0e::1 2001:db8::1
::ffff:10.0.0.1 ::10.0.0.1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 localhost 127.1"""


@pytest.mark.parametrize("host", NOT_PUBLIC.split())
def test_what_is_not_on_the_open_internet(host):
    assert not is_public(host)


@pytest.mark.parametrize(
    "host", ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
)
def test_what_is_on_the_open_internet(host):
    assert is_public(host)


@settings(derandomize=True, max_examples=200)
@given(st.ip_addresses(v=4))
def test_wrapping_an_address_in_ipv6_changes_nothing(address):
    wrapped = [
        f"::ffff:{address}",
        f"64:ff9b::{address}",
        str(IPv6Address(0x2002 << 112 | int(address) << 80)),
    ]
    assert set(map(is_public, wrapped)) == {is_public(str(address))}


def test_addresses_are_told_from_paths():
    assert is_address("https://example.com") and is_address("ftp://example.com")
    assert not any(map(is_address, ["notes/http://a", "C://manuals", "example.com/feed"]))


@pytest.mark.parametrize("text", ["ftp://u:sesame@example.com", "http://u:sesame#@example.com", "http://"])
def test_a_bad_address_is_refused_without_being_quoted(text):
    with pytest.raises(DocumentError) as caught:
        web_address(text)
    assert "sesame" not in str(caught.value)


def test_a_source_is_named_without_credentials():
    assert shown(URL("https://u:p@example.com/f?author=7&password=x")) == (
        "https://example.com/f?author=7&password=hidden"
    )
    one, other = (shown(URL(f"https://example.com/f?api_key={key}")) for key in ("sesame", "barley"))
    assert one != other and "sesame" not in one


def test_links_and_texts_lose_only_the_credentials_of_their_feed():
    feed = URL("https://u:p@example.com/f?token=sesame")
    assert without_credentials("https://u:p@example.com/a?t=sesame&key=7#top", feed) == (
        "https://example.com/a?key=7#top"
    )
    assert (
        without_credentials("https://example.com/a%2Fb?q=a%20b", feed) == "https://example.com/a%2Fb?q=a%20b"
    )
    assert without_echoes("sesame at https://u:p@example.com/?token=sesame", feed) == (
        "sesame at https://example.com/?token=hidden"
    )
