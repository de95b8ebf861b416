"""Times real server processes over HTTP on loopback. No server is asked a question twice."""

import asyncio
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import numpy as np
import psutil

from benchmarks.sets import FaqSet

OURS = "Rejoinder"
CLIENTS = 32
_KEY = "benchmark"
_MOST_LONE, _MOST_CONCURRENT = 400, 1600
_PATIENCE_SECONDS = 900


@dataclass(frozen=True)
class Round:
    import_seconds: float  # From nothing to the first answer.
    restart_seconds: float  # The peers keep no index, so theirs is the import.
    median_ms: float
    per_second: float
    megabytes: float


def time_round(system: str, faq_set: FaqSet, seed: int) -> Round:
    questions = sorted({each.text for each in faq_set.test if each.text.strip()})
    random.Random(seed).shuffle(questions)
    first, *questions = questions
    lone = min(_MOST_LONE, len(questions) // 2)
    with tempfile.TemporaryDirectory() as data:
        environment = faq_set.environment(Path(data)) | {"REJOINDER_API_KEY": _KEY}
        started = time.perf_counter()
        if system == OURS:
            command = [sys.executable, "-m", "rejoinder", "add", "faq", str(faq_set.faq)]
            subprocess.run(command, env=environment, check=True, capture_output=True)
        restarted = time.perf_counter()
        with _server(system, faq_set, environment) as (process, url):
            asyncio.run(_first_answer(process, url, first))
            answered = time.perf_counter()
            latencies, _ = asyncio.run(_ask_all(url, questions[:lone], clients=1))
            concurrent, seconds = asyncio.run(_ask_all(url, questions[lone:][:_MOST_CONCURRENT], CLIENTS))
            megabytes = psutil.Process(process.pid).memory_info().rss / 1e6
    median_ms = float(np.median(latencies)) * 1000
    return Round(answered - started, answered - restarted, median_ms, len(concurrent) / seconds, megabytes)


@contextmanager
def _server(
    system: str, faq_set: FaqSet, environment: dict[str, str]
) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    ours = ["rejoinder", "serve", "--port", port]
    module = ours if system == OURS else ["benchmarks.peers", system, str(faq_set.faq), port]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-m", *module], env=environment, **quiet) as process:
        try:
            yield process, f"http://127.0.0.1:{port}/v1/ask"
        finally:
            process.terminate()


async def _first_answer(process: subprocess.Popen[bytes], url: str, text: str) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS), aiohttp.ClientSession() as session:
        while process.poll() is None:
            try:
                return await _ask(session, url, text)
            except aiohttp.ClientError:
                await asyncio.sleep(0.05)
    raise RuntimeError(f"The server ended before it answered: {process.args}")


async def _ask_all(url: str, texts: list[str], clients: int) -> tuple[list[float], float]:
    remaining, latencies = iter(texts), []

    async def client(session: aiohttp.ClientSession) -> None:
        for text in remaining:
            started = time.perf_counter()
            await _ask(session, url, text)
            latencies.append(time.perf_counter() - started)

    async with aiohttp.ClientSession() as session:
        started = time.perf_counter()
        await asyncio.gather(*(client(session) for _ in range(clients)))
        return latencies, time.perf_counter() - started


async def _ask(session: aiohttp.ClientSession, url: str, text: str) -> None:
    headers = {"Authorization": f"Bearer {_KEY}"}
    async with session.post(url, json={"text": text}, headers=headers, raise_for_status=True) as response:
        if (await response.json()).get("reason") == "error":
            raise RuntimeError(f"The server failed on: {text}")
