"""Times the inbox over HTTP and in Chromium, on a database of synthetic conversations.

Run it with `python -m benchmarks.inbox`.
"""

import asyncio
import os
import random
import shutil
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import numpy as np
import typer
from playwright.async_api import async_playwright
from scipy.stats import bootstrap
from sqlalchemy import Engine, Table, insert
from wordfreq import top_n_list

from benchmarks.servers import SERVE, started
from benchmarks.tables import print_table
from rejoinder.bot.conversations import tables
from rejoinder.bot.inbox.search import purge
from rejoinder.bot.settings import Settings
from rejoinder.bot.staff.accounts import Accounts
from rejoinder.bot.staff.sign_ins import SignIns
from rejoinder.bot.web.staff_cookie import StaffCookie
from rejoinder.knowledge.database import open_database, writing

TARGET_MS = 300
STAFF = "Benchmark"
RARE, COMMON = "xylocarp", "the"
BATCH = 2000
SECONDS_APART = 30
WORDS = top_n_list("en", 20_000)
ZIPF = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
SUGGESTIONS = [{"skill": "faq", "id": "a", "text": "An answer from the **FAQ**.", "confidence": 0.4}] * 3
LOADED = "performance.getEntriesByType('navigation')[0].loadEventEnd"

Rows = dict[Table, list[dict[str, Any]]]


def main(conversations: int = 100_000, requests: int = 100, loads: int = 20) -> None:
    with TemporaryDirectory() as scratch:
        settings = Settings(data=Path(scratch))
        engine = open_database(settings.data)
        start = time.time() - conversations * SECONDS_APART
        fill(engine, conversations, start)
        Accounts(settings, engine).add(STAFF, "a benchmark's password")
        cookie = StaffCookie(settings, SignIns(engine))
        cookies = {cookie.name: cookie.sign_ins.without_password(STAFF) or ""}
        pages = {
            "Waiting": "/console/inbox",
            "Mine": "/console/inbox?tab=mine",
            "All": "/console/inbox?tab=all",
            "All, near the end": f"/console/inbox?tab=all&time={start + 100 * SECONDS_APART}",
            "A conversation, beside its list": f"/console/conversations/{_id(0)}",
            "Search for a rare word": f"/console/inbox?q={RARE}",
            f'Search for "{COMMON}"': f"/console/inbox?q={COMMON}",
        }
        with started(SERVE, {**os.environ, "REJOINDER_DATA": scratch}) as server:
            server.wait_for_answer({"text": "hello"})
            url = server.url.removesuffix("/v1/ask")
            timings = asyncio.run(_over_http(url, cookies, pages, requests))
            timings["Inbox loaded in Chromium"] = asyncio.run(_in_chromium(url, cookies, loads))
        print_table(
            f"The inbox with {conversations:,} conversations, in milliseconds",
            ["Page", "Median (95% interval)", "95th percentile", f"Under {TARGET_MS}"],
            [_row(name, seconds) for name, seconds in timings.items()],
        )
        _print_purge(engine)
        engine.dispose()


def fill(engine: Engine, count: int, start: float) -> None:
    """One in 100 waits, one in 1,000 is the member's own, and one in 10,000 has the rare word."""
    chance = random.Random(0)
    for first in range(0, count, BATCH):
        rows: Rows = defaultdict(list)
        for number in range(first, min(first + BATCH, count)):
            _add_conversation(rows, number, start + number * SECONDS_APART, chance)
        with writing(engine) as connection:
            for table, values in rows.items():
                connection.execute(insert(table), values)


def _add_conversation(rows: Rows, number: int, when: float, chance: random.Random) -> None:
    def sentence() -> str:
        return " ".join(chance.choices(WORDS, cum_weights=ZIPF, k=chance.randint(5, 30)))

    status = "waiting" if number % 100 == 0 else "human" if number % 1000 == 1 else "resolved"
    about = {"conversation_id": _id(number), "created_at": when}
    rows[tables.conversations].append(
        {"id": _id(number), "token_hash": "", "status": status, "created_at": when, "updated_at": when}
        | {"owner": STAFF if status == "human" else None}
        | {"customer_id": f"customer-{number // 9}" if number % 3 == 0 else None}
        | {"email": f"visitor{number}@example.com" if number % 20 == 0 else None}
    )
    for seq in range(1, 2 * chance.randint(1, 5) + 1):
        text = f"{sentence()} {RARE}" if (number % 10_000, seq) == (0, 1) else sentence()
        message = {"seq": seq, "author": "customer" if seq % 2 else "bot", "text": text, "pending": False}
        rows[tables.messages].append(about | message | {"choices": [], "sources": []})
    if status != "resolved":
        handoff = {"reason": "unsure", "question": sentence(), "suggestions": SUGGESTIONS}
        rows[tables.handoffs].append(about | handoff)
        rows[tables.notes].append(about | {"staff_name": STAFF, "text": sentence()})


def _id(number: int) -> str:
    return random.Random(number).randbytes(16).hex()


async def _over_http(
    url: str, cookies: dict[str, str], pages: dict[str, str], requests: int
) -> dict[str, list[float]]:
    """The pages take turns, so that a slow spell of the machine hits them all."""
    timings = defaultdict(list)
    async with aiohttp.ClientSession(url, cookies=cookies, raise_for_status=True) as session:
        for name, path in [*pages.items()] * requests:
            began = time.perf_counter()
            async with session.get(path) as response:
                page = await response.text()
            timings[name].append(time.perf_counter() - began)
            if 'class="conversation-row' not in page:
                raise RuntimeError(f"{path} lists no conversation.")
    return timings


async def _in_chromium(url: str, cookies: dict[str, str], loads: int) -> list[float]:
    """From the start of the navigation to the end of the load event, by the browser's own clock."""
    seconds = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page()
        await page.context.add_cookies(
            [{"name": name, "value": each, "url": url} for name, each in cookies.items()]
        )
        for _ in range(loads):
            await page.goto(f"{url}/console/inbox", wait_until="networkidle")
            seconds.append(await page.evaluate(LOADED) / 1000)
        await browser.close()
    return seconds


def _row(name: str, seconds: Sequence[float]) -> list[str]:
    times = np.array(seconds) * 1000
    low, high = bootstrap((times,), np.median, method="percentile", rng=0).confidence_interval
    median, slow = np.percentile(times, [50, 95])
    return [
        name,
        f"{median:.0f} ({low:.0f} to {high:.0f})",
        f"{slow:.0f}",
        f"{np.mean(times < TARGET_MS):.0%}",
    ]


def _print_purge(engine: Engine) -> None:
    began = time.perf_counter()
    with writing(engine) as connection:
        purge(connection)
    print(f"Purging the search index, as after an erasure: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    typer.run(main)
