"""A real server and a real browser. Tests here are `async def`, with Playwright's async API.

`site`, `admin` and `agent` serve most tests. For other settings: `site = await start_site(max_error=0.1)`,
then `await site.staff_page("admin")`, or `await site.page()` for someone who is not signed in.
"""

import asyncio
import os
import shutil
import subprocess
import time

import pytest
from aiohttp.test_utils import TestServer as Server
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from rejoinder.bot.web.app import create_app
from rejoinder.bot.web.console.pages import CONSOLE
from rejoinder.bot.web.refresher import Refresher

PATIENCE_SECONDS = 30
FLAGS = (
    "--headless",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),  # Root cannot have one.
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-background-timer-throttling",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--remote-debugging-port=0",
)
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)))"""

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Site:
    """The sample shop on loopback. It has `url`, `app`, `console` and `desk`."""

    PASSWORD = "a long test password"

    def __init__(self, settings, engine, brain, new_page):
        self.settings = settings
        self._parts = (settings, engine, brain)
        self._new_page = new_page
        self._port = None

    async def start(self):
        """After `stop`, it starts again on the same port."""
        self.app = create_app(*self._parts)
        self.console = self.app[CONSOLE]
        self.desk = self.console.desk
        self._server = Server(self.app, port=self._port)
        await self._server.start_server(shutdown_timeout=0.5)
        self._port = self._server.port
        self.url = f"http://127.0.0.1:{self._port}"

    async def stop(self):
        await self._server.close()

    async def page(self, **options):
        """A blank page with cookies of its own. `goto` takes a path."""
        return await self._new_page(base_url=self.url, **options)

    async def staff_page(self, name, role=None, **options):
        """A blank page that is signed in. The account is an agent's, unless it is called "admin"."""
        if not self.console.accounts.find(name):
            self.console.accounts.add(name, self.PASSWORD, role or ("admin" if name == "admin" else "agent"))
        page, cookie = await self.page(**options), self.console.cookie
        token = cookie.sign_ins.without_password(name)
        await page.context.add_cookies([{"name": cookie.name, "value": token, "url": self.url}])
        return page


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    """One browser for the whole run. Each test connects anew, since it has an event loop of its own."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Install Chromium (`apt-get install chromium`), or set CHROMIUM to its path."
    profile = tmp_path_factory.mktemp("chromium")
    command = [program, *FLAGS, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            announcement, deadline = profile / "DevToolsActivePort", time.monotonic() + 2 * PATIENCE_SECONDS
            while not (announcement.exists() and "\n" in announcement.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Chromium did not start."
                time.sleep(0.05)
            yield f"http://127.0.0.1:{announcement.read_text().split()[0]}"
        finally:
            process.terminate()


@pytest.fixture
async def browser(chromium):
    async with async_playwright() as playwright:
        yield await playwright.chromium.connect_over_cdp(chromium)


@pytest.fixture
async def new_page(browser):
    """Opens pages that share nothing. An uncaught error or a CSP violation in one fails the test."""
    contexts, errors = [], []

    async def open_page(**options):
        context = await browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        await context.add_init_script(REPORT_VIOLATIONS)
        return await context.new_page()

    yield open_page
    for context in contexts:
        await context.close()
    assert not errors


@pytest.fixture
async def start_site(settings, engine, brain, new_page):
    sites, refresher = [], Refresher(brain)
    await asyncio.wrap_future(refresher.start())

    async def start(**changed_settings):
        site = Site(settings.model_copy(update=changed_settings), engine, brain, new_page)
        await site.start()
        sites.append(site)
        return site

    yield start
    for site in sites:
        await site.stop()
    refresher.stop()


@pytest.fixture
async def site(start_site):
    return await start_site()


@pytest.fixture
async def admin(site):
    return await site.staff_page("admin")


@pytest.fixture
async def agent(site):
    return await site.staff_page("agent")


@pytest.fixture
def assert_accessible():
    async def check(page):
        found = (await Axe().run(page)).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not [(node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]]

    return check
