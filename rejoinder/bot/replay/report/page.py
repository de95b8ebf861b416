"""Fills in the page. Every text from the file or the store goes through Jinja's escaping."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from rejoinder.bot.replay.report import charts
from rejoinder.bot.replay.summary import Summary
from rejoinder.bot.router import Gate


def page(summary: Summary, misses: Sequence[str] = (), against: Path | None = None) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"number": "{:,}".format, "share": "{:.3f}".format, "percent": "{:.1%}".format}
    return templates.get_template("page.html").render(
        summary=summary,
        misses=misses,
        against=against,
        charts=charts,
        threshold=_as_reported(summary.run.standing.gate),
        made=datetime.now(UTC),
    )


def _as_reported(gate: Gate) -> float:
    """The threshold on the scale of the confidences that decisions carry."""
    return float(gate.correction(np.array([gate.threshold]))[0]) if gate.correction else gate.threshold
