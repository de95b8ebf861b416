"""Times a server on an FAQ. No server is asked a question twice."""

import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks import servers
from benchmarks.servers import CLIENTS, OURS, SERVE
from benchmarks.sets import FaqSet

_MOST_LONE, _MOST_CONCURRENT = 400, 1600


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
    first, *bodies = ({"text": each} for each in questions)
    lone = min(_MOST_LONE, len(bodies) // 2)
    with tempfile.TemporaryDirectory() as data:
        environment = faq_set.environment(Path(data))
        started = time.perf_counter()
        if system == OURS:
            command = [sys.executable, "-m", "rejoinder", "add", "faq", str(faq_set.faq)]
            subprocess.run(command, env=environment, check=True, capture_output=True)
        restarted = time.perf_counter()
        module = SERVE if system == OURS else ["benchmarks.peers", system, str(faq_set.faq)]
        with servers.started(module, environment) as server:
            server.wait_for_answer(first)
            answered = time.perf_counter()
            median_ms = float(np.median(server.ask(bodies[:lone]).latencies)) * 1000
            per_second = server.ask(bodies[lone:][:_MOST_CONCURRENT], CLIENTS).per_second
            return Round(answered - started, answered - restarted, median_ms, per_second, server.megabytes())
