"""The time from saving an entry in the console to its first answer over HTTP.

python -m benchmarks.teaching_delay DATA
"""

import argparse
import asyncio
import re
import secrets
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp
import psutil

from benchmarks.servers import SERVE, Server, started
from benchmarks.sets import FaqSet, prepare
from benchmarks.tables import print_table
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.bot.demo import SHOP_FAQ
from rejoinder.bot.staff.accounts import Accounts
from rejoinder.knowledge.importers import read_faq

_PETS = ("iguanas", "parrots", "ferrets", "tortoises", "alpacas")
_WRITING_SECONDS, _POLL_SECONDS = 3, 0.1


def _ask_until(server: Server, question: str, answer: str) -> None:
    while server.ask([{"text": question}]).replies[0]["text"] != answer:
        time.sleep(_POLL_SECONDS)


async def _delays(server: Server, password: str) -> list[tuple[float, float]]:
    """In seconds, by the clock and of the server's CPU."""
    process, delays = psutil.Process(server.process.pid), []
    site, jar = server.url.removesuffix("/v1/ask"), aiohttp.CookieJar(unsafe=True)
    async with aiohttp.ClientSession(site, cookie_jar=jar, raise_for_status=True) as staff:
        await staff.post("/console/sign-in", data={"name": "agent", "password": password})
        form = await (await staff.get("/console/knowledge/entry")).text()
        csrf = re.search(r'name="csrf" value="([^"]+)"', form)[1]
        await asyncio.sleep(_WRITING_SECONDS)
        for pet in _PETS:
            question, answer = f"Do you insure {pet}?", f"We cover {pet} from eight weeks."
            clock, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
            entry = {"csrf": csrf, "questions": question, "answer": answer}
            await staff.post("/console/knowledge/entry", data=entry, allow_redirects=False)
            await asyncio.to_thread(_ask_until, server, question, answer)
            delays.append((time.perf_counter() - clock, sum(process.cpu_times()[:2]) - cpu))
    return delays


def _row(faq_set: FaqSet, data: Path) -> list[object]:
    workspace, password = Workspace(data=data), secrets.token_urlsafe()
    workspace.faq.replace_sources([read_faq(faq_set.faq)])
    Accounts(workspace.settings, workspace.engine).add("agent", password, "agent")
    with started(SERVE, faq_set.environment(data)) as server:
        server.wait_for_answer({"text": "hello"})
        clock, cpu = zip(*asyncio.run(_delays(server, password)), strict=True)
    return [faq_set.name, *(f"{each:.2f} s" for each in (statistics.median(clock), max(clock), max(cpu)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder that holds banking77/")
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        sets = [FaqSet("sample shop", SHOP_FAQ, []), prepare(data, "banking77", Path(scratch))]
        rows = [_row(each, Path(scratch, f"{each.name} data")) for each in sets]
    print_table("From saving an entry to its first answer", ["FAQ", "Median", "Slowest", "Most CPU"], rows)


if __name__ == "__main__":
    main()
