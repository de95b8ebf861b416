"""Decisions and their explanations, as the terminal shows them."""

import re
from collections.abc import Iterator

import typer

from rejoinder.bot.decision import Candidate, Decision, Step

# A document may hold codes that move the cursor, retitle the window or turn the line around.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_EXCERPT = 100


def print_decision(decision: Decision) -> None:
    typer.echo(_printable(decision.text))
    choices = decision.choices if decision.action == "answer" else ()  # "Did you mean" lists its own.
    for line in (*decision.links, *(f"{number}. {choice}" for number, choice in enumerate(choices, 1))):
        typer.echo(f"  {_one_line(line)}")
    best = [f"{_one_line(each.id)} at {each.confidence:.2f}" for each in decision.candidates[:1]]
    typer.secho(f"[{', '.join([decision.action, *best, *decision.failures])}]", dim=True, err=True)


def print_explanation(decision: Decision) -> None:
    lines = [line for step in decision.explanation.steps for line in _step(step)]
    typer.echo("\n".join(["", *lines, "", decision.explanation.why]))


def print_json(document: bytes) -> None:
    """JSON escapes only the control characters under 0x20 by itself."""
    typer.echo(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", document.decode()).encode())


def _step(step: Step) -> Iterator[str]:
    took = f"{step.seconds * 1000:,.1f} ms"
    if step.status == "skipped":
        yield f"{step.skill}: skipped, because {step.skipped_because}"
    elif step.failure:
        yield f"{step.skill}: {step.status.replace('_', ' ')} after {took}"
    else:
        found = f"threshold {step.threshold:.3f}" if step.candidates else "no candidates"
        yield f"{step.skill}: {took}, {found}"
    for candidate in step.candidates:
        yield f"  {candidate.confidence:.3f}  {_one_line(candidate.id)}: {_excerpt(candidate.text)}"
        yield from (f"         {line}" for line in _details(candidate))


def _details(candidate: Candidate) -> Iterator[str]:
    if candidate.span is not None:
        place = " (characters {} to {})".format(*candidate.offsets) if candidate.offsets else ""
        yield f"span: {_excerpt(candidate.span)}{place}"
    if candidate.verdict:
        yield f"verdict: {candidate.verdict}"
    for source in candidate.sources:
        about = ", ".join(_one_line(each) for each in (source.title, source.date, source.url) if each)
        yield f"source{f' that says {source.says}' if source.says else ''}: {about}"
        if source.quote:
            yield f"  > {_excerpt(source.quote)}"


def _excerpt(text: str) -> str:
    line = _one_line(text)
    return line if len(line) <= _LONGEST_EXCERPT else f"{line[: _LONGEST_EXCERPT - 1]}…"


def _one_line(text: str) -> str:
    return _printable(" ".join(text.split()))


def _printable(text: str) -> str:
    return _CONTROLS.sub("", "\n".join(text.splitlines()))
