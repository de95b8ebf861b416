import gzip
import threading

import pytest
from yarl import URL

from rejoinder.knowledge.documents.fetching import MAX_REDIRECTS, Fetcher
from rejoinder.knowledge.errors import DocumentError

pytest_plugins = ["tests.sites"]


def redirect(target):
    return 302, {"Location": target}, ""


async def fetch(address, private=True, **limits):
    return await Fetcher(**limits).fetch(URL(address), private=private)


async def test_a_private_address_may_redirect_within_its_network(site, new_site):
    other = new_site()
    site.pages |= {"/a": redirect("b"), "/b": redirect(f"{other.url}/c")}
    other.pages["/c"] = 200, {"Content-Encoding": "gzip"}, gzip.compress(b"Hello")
    fetched = await fetch(f"{site.url}/a")
    assert (str(fetched.url), fetched.data, fetched.private) == (f"{other.url}/c", b"Hello", True)


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1"],
)
async def test_no_spelling_reaches_a_private_address(site, host):
    site.pages["/"] = "Secret"
    with pytest.raises(DocumentError, match=r"not public|not a valid address|cannot find the host"):
        await fetch(f"http://{host}:{site.port}/", private=False)
    assert site.requests == []


@pytest.mark.parametrize("private", [True, False])
async def test_a_public_address_cannot_redirect_to_a_private_one(site, new_site, private):
    try:
        public = new_site("127.0.0.2")
    except OSError:
        pytest.skip("This system has one loopback address.")
    public.pages |= {"/": "Hello", "/in": redirect(site.url)}
    as_public = {"private": private, "is_public": lambda host: host == "127.0.0.2"}
    assert not (await fetch(public.url, **as_public)).private
    with pytest.raises(DocumentError, match="not public"):
        await fetch(f"{public.url}/in", **as_public)
    assert site.requests == []


async def test_a_proxy_is_not_used(site, new_site, monkeypatch):
    proxy = new_site()
    for name, value in (("http_proxy", proxy.url), ("no_proxy", ""), ("NO_PROXY", "")):
        monkeypatch.setenv(name, value)
    site.pages["/"] = "Hello"
    assert (await fetch(site.url)).data == b"Hello" and proxy.requests == []


async def test_credentials_stay_with_their_own_server(site, new_site):
    other = new_site()
    site.pages |= {"/a": redirect(f"{site.url}/b"), "/b": redirect(f"{other.url}/c")}
    other.pages["/c"] = "Hello"
    await fetch(f"http://shop:p%40ss@127.0.0.1:{site.port}/a?token=sesame")
    assert [each.headers["Authorization"] for each in site.requests] == ["Basic c2hvcDpwQHNz"] * 2
    [request] = other.requests
    assert (request.path, request.headers["Authorization"], request.headers["Referer"]) == ("/c", None, None)


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ((500, {}, "Oops"), "status 500"),
        ((304, {}, ""), "status 304"),
        ((302, {}, ""), "status 302"),
        (redirect("/"), f"more than {MAX_REDIRECTS} times"),
        (redirect("mailto:shop@example.com"), "not an http or https address"),
        (redirect("http://["), "not an http or https address"),
        ((200, {"Content-Length": "2000000"}, ""), "larger than 1 MB"),
        ((200, {}, b"a" * 1_000_001), "larger than 1 MB"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(5_000_000))), "larger than 1 MB"),
        ((200, {"Content-Encoding": "gzip"}, "Plain"), "malformed"),
        ((200, {"Content-Length": "99"}, "Short"), "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_answer_is_named(site, page, cause):
    site.pages["/"] = page
    with pytest.raises(DocumentError, match=cause):
        await fetch(site.url, max_bytes=1_000_000)


async def test_a_server_that_never_answers_is_given_up_on(site):
    released = threading.Event()
    site.pages["/"] = lambda request: str(released.wait(30))
    with pytest.raises(DocumentError, match=r"more than 0\.1 seconds"):
        await fetch(site.url, seconds=0.1)
    released.set()


async def test_a_server_without_tls_is_named(site):
    with pytest.raises(DocumentError, match="secure connection"):
        await fetch(f"https://127.0.0.1:{site.port}/")
