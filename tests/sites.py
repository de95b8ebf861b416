"""Local web servers, for the tests of fetching and of feeds."""

import threading
from contextlib import ExitStack, closing, suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zlib import crc32

import pytest


class Site:
    """A web server on this machine. `pages` holds a body, or a function of the request, for each path."""

    def __init__(self, host):
        self.pages, self.requests = {}, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(self)
                page = site.pages.get(self.path.partition("?")[0], (404, {}, ""))
                page = page(self) if callable(page) else page
                status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
                with suppress(ConnectionError):
                    self.send_response(status)
                    for name, value in headers.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body.encode() if isinstance(body, str) else body)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer((host, 0), Handler)
        self.port = self.server.server_port
        self.url = f"http://{host}:{self.port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def publish(self, *items, path="/feed"):
        """An RSS feed of these items, each given as its tags, which honours its own ETag."""
        tags = ("".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in item.items()) for item in items)
        body = (
            f"<rss><channel><title>Shop</title>{''.join(f'<item>{t}</item>' for t in tags)}</channel></rss>"
        )
        etag = f'"{crc32(body.encode())}"'
        self.pages[path] = lambda request: (
            (304, {}, "") if request.headers["If-None-Match"] == etag else (200, {"ETag": etag}, body)
        )

    def close(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def new_site():
    with ExitStack() as sites:
        yield lambda host="127.0.0.1": sites.enter_context(closing(Site(host)))


@pytest.fixture
def site(new_site):
    return new_site()
