"""Fills in the page. Every text from the file or the store goes through Jinja's escaping."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from rejoinder.bot.decision import Candidate
from rejoinder.bot.gate import Gate
from rejoinder.bot.replay.report import charts
from rejoinder.bot.replay.summary import Summary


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
        thresholds=partial(thresholds, summary.run.standing.gate),
        made=datetime.now(UTC),
    )


def thresholds(gate: Gate, skills: Collection[str]) -> str:
    """On the scale of the confidences that decisions carry, and by skill where they differ."""
    least = [gate.corrected(Candidate(skill, "", "", gate.threshold_of(skill))) for skill in sorted(skills)]
    if len({each.confidence for each in least}) == 1:
        return f"{least[0].confidence:.3f}"
    return " and ".join(f"{each.confidence:.3f} for {each.skill}" for each in least)
