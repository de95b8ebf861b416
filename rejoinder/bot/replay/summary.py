"""A run's figures, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass

from rejoinder.bot.replay.metrics import Share, latency_ms
from rejoinder.bot.replay.outcomes import ACTIONS
from rejoinder.bot.replay.running import Run
from rejoinder.bot.replay.saved import SavedRun
from rejoinder.bot.replay.tally import Tally
from rejoinder.bot.replay.trials import Figure


@dataclass(frozen=True, slots=True)
class Reading:
    figure: Figure
    share: Share
    before: float | None = None
    change: Share | None = None  # None where there is no run to compare with.

    @property
    def trend(self) -> str:
        if self.change is None or self.change.low <= 0 <= self.change.high:
            return "unclear"
        return "better" if (self.change.high < 0) == self.figure.lower_is_better else "worse"

    @property
    def comparison(self) -> str:
        change = self.change
        if change is None:
            return ""
        if change.value is None:
            return "cannot be compared"
        trend = "no clear change" if self.trend == "unclear" else self.trend
        return (
            f"{change.value:+.3f} ({change.low:+.3f} to {change.high:+.3f}) from {self.before:.3f}: {trend}"
        )


@dataclass(frozen=True, slots=True)
class Section:
    tally: Tally
    readings: list[Reading]
    latency_ms: dict[str, float]

    @classmethod
    def of(cls, tally: Tally, against: SavedRun | None) -> "Section":
        shares, changes = tally.shares(), against.changes_in(tally) if against else {}
        readings = [
            Reading(figure, shares[figure.name], *changes.get(figure.name, (None, None)))
            for figure in tally.trial.figures
        ]
        return cls(tally, readings, latency_ms(tally.seconds))

    @property
    def actions(self) -> dict[str, int]:
        """Empty where the router was not asked."""
        return {name: self.tally.actions[name] for name in ACTIONS} if self.tally.trial.sends else {}

    def lines(self) -> Iterator[str]:
        trial = self.tally.trial
        actions = ", ".join(f"{count:,} {name}" for name, count in self.actions.items())
        rows = {
            trial.unit.capitalize(): f"{len(self.tally):,}" + (f": {actions}" if actions else ""),
            **{each.figure.label: f"{each.share}   {each.comparison}".rstrip() for each in self.readings},
            "Latency": ", ".join(f"{name} {value:.1f} ms" for name, value in self.latency_ms.items())
            or "n/a",
        }
        width = max(map(len, rows)) + 2
        yield from (f"{label:{width}}{value}" for label, value in rows.items())
        if trial.note:
            yield trial.note


@dataclass(frozen=True, slots=True)
class Summary:
    run: Run
    sections: list[Section]

    @classmethod
    def of(cls, run: Run, against: SavedRun | None = None) -> "Summary":
        return cls(run, [Section.of(tally, against) for tally in run.tallies])

    @property
    def readings(self) -> dict[str, Reading]:
        return {each.figure.name: each for section in self.sections for each in section.readings}

    @property
    def latency_ms(self) -> dict[str, float]:
        """The router's, where it was asked."""
        return self.sections[-1].latency_ms

    @property
    def calibration(self) -> str | None:
        return self.run.aim if self.sections[-1].actions else None

    def as_json(self) -> dict[str, object]:
        readings, last = self.readings, self.sections[-1]
        against = {
            name: {
                "before": each.before,
                "difference": each.change.value,
                "interval": [each.change.low, each.change.high],
                "trend": each.trend,
            }
            for name, each in readings.items()
            if each.change
        }
        where_they_apply = {
            "actions": last.actions,
            "calibration": self.calibration,
            "against": against,
            "notes": [*filter(None, (each.tally.trial.note for each in self.sections)), *self.run.remarks],
        }
        return {
            "kind": self.run.plan.kind,
            **({"dialogs": last.tally.conversations} if self.run.plan.kind == "dialogs" else {}),
            **{each.tally.trial.unit: len(each.tally) for each in self.sections},
            **{name: each.share.value for name, each in readings.items()},
            "intervals": {name: [each.share.low, each.share.high] for name, each in readings.items()},
            "latency_ms": self.latency_ms,
            **{key: value for key, value in where_they_apply.items() if value},
        }

    def __str__(self) -> str:
        blocks = [list(section.lines()) for section in self.sections]
        for lines, tally in zip(blocks, self.run.tallies, strict=True):
            if self.run.plan.kind == "dialogs":
                lines.insert(0, f"{tally.trial.title} (dialogs: {tally.conversations:,})")
            elif self.run.plan.kind == "squad":
                lines.insert(0, tally.trial.title)
        blocks[-1] += [*self.run.remarks, *filter(None, [self.calibration])]
        return "\n\n".join(map("\n".join, blocks))
