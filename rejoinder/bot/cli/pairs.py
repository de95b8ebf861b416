"""Commands that train, evaluate and run sentence-pair scorers."""

from pathlib import Path
from typing import Annotated

import typer

from rejoinder.scorers.pairs.scorer import LEXICAL, Budget, Design, Head, Name
from rejoinder.scorers.pairs.tasks import Kind, PairError

commands = typer.Typer()
_pairs = typer.Typer(help="Train, evaluate and run scorers of text pairs.", no_args_is_help=True)
commands.add_typer(_pairs, name="pairs")

_DESIGN, _BUDGET = Design(), Budget()

File = Annotated[Path, typer.Argument(help="Pairs as CSV, TSV or JSON Lines, dialogs, or an Ubuntu file.")]
Folder = Annotated[Path, typer.Argument(help="A scorer saved by `pairs train`.")]
TaskOption = Annotated[Kind | None, typer.Option(help="What the labels mean, if they do not show it.")]
Label = Annotated[str | None, typer.Option(help="The labels' column: its name, or its number from 1.")]
Texts = Annotated[tuple[str, str] | None, typer.Option(metavar="FIRST SECOND", help="The texts' columns.")]


@_pairs.command()
def train(
    file: File,
    out: Annotated[Path, typer.Option(help="Folder to save the scorer in.")],
    scorer: Annotated[Name | None, typer.Option(help=f"[default: {_DESIGN.name}]")] = None,
    head: Annotated[Head | None, typer.Option(help="[default: learned for entailment, else cosine]")] = None,
    encoder: Annotated[str | None, typer.Option(help="Pretrained model: a hub name or a folder.")] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=4, help=f"Read of each text. [default: {_DESIGN.max_tokens}]")
    ] = None,
    start: Annotated[Path | None, typer.Option("--from", help="Go on from this saved scorer.")] = None,
    steps: Annotated[int, typer.Option(min=0, help="0 leaves a neural scorer untrained.")] = _BUDGET.steps,
    minutes: Annotated[float | None, typer.Option(help="Stop after this long, even with steps left.")] = None,
    batch: Annotated[int, typer.Option(min=1, max=4096, help="Pairs in a step.")] = _BUDGET.batch,
    learning_rate: Annotated[float | None, typer.Option(help="Of the encoder.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = _BUDGET.seed,
    task: TaskOption = None,
    label: Label = None,
    texts: Texts = None,
) -> None:
    """Train a scorer on a file of pairs."""
    from rejoinder.bot.pairs.files import read_task
    from rejoinder.bot.settings import load_settings
    from rejoinder.scorers.pairs import lifecycle

    if start and (scorer or encoder or max_tokens):
        raise PairError(
            "With --from, the saved scorer sets --scorer, --encoder and --max-tokens. Leave them out."
        )
    budget = Budget(steps, _BUDGET.minutes if minutes is None else minutes, batch, learning_rate, seed)
    lifecycle.check_destination(out)
    labelled = read_task(file, task, label, texts)
    if start:
        trained = lifecycle.transfer(labelled, start, budget, head)
    else:
        name = scorer or _DESIGN.name
        if name not in (*LEXICAL, "cross-encoder"):
            encoder = encoder or load_settings().encoder
        trained = lifecycle.train(
            labelled, Design(name, head, encoder, max_tokens or _DESIGN.max_tokens), budget
        )
    lifecycle.save(trained, out)
    typer.echo(
        f"Saved in {out}: {trained.design.name} for {labelled.kind} ({len(labelled.pairs):,} pairs read)."
    )


@_pairs.command()
def evaluate(
    folder: Folder,
    file: File,
    against: Annotated[Path | None, typer.Option(help="Also give the gain over this saved scorer.")] = None,
    task: Annotated[Kind | None, typer.Option(help="[default: what the scorer was trained for]")] = None,
    label: Label = None,
    texts: Texts = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure a scorer on labelled pairs, with 95% intervals."""
    import json
    from dataclasses import asdict

    from rejoinder.bot.pairs.files import read_task
    from rejoinder.scorers.pairs import evaluation, lifecycle

    scorer, rival = lifecycle.load(folder), lifecycle.load(against) if against else None
    labelled = read_task(file, task or scorer.target.kind, label, texts)
    result = evaluation.evaluate(scorer, labelled)
    parts = {"figures": result.figures()}
    if rival:
        parts["gains"] = result.gains_over(evaluation.evaluate(rival, labelled))
    if as_json:
        plain = {part: {name: asdict(each) for name, each in found.items()} for part, found in parts.items()}
        typer.echo(json.dumps({"task": labelled.kind, "size": result.size} | plain, indent=2))
        return
    typer.echo(f"{labelled.kind}, {result.size:,} {'questions' if labelled.kind == 'ranking' else 'pairs'}")
    for name, figure in parts["figures"].items():
        typer.echo(f"{name:<12} {figure}" + (f"   gain {parts['gains'][name]}" if rival else ""))


@_pairs.command()
def score(
    folder: Folder,
    given: Annotated[list[str], typer.Argument(metavar="FILE | FIRST SECOND", help="A file, or two texts.")],
    texts: Texts = None,
) -> None:
    """Print each pair with its score, as JSON Lines."""
    import json

    from rejoinder.bot.pairs.files import read_pairs
    from rejoinder.scorers.pairs import lifecycle

    if len(given) > 2:
        raise PairError("Give a file, or two texts. Put quotes around a text of several words.")
    pairs = [(given[0], given[1])] if len(given) == 2 else read_pairs(Path(given[0]), texts)
    scorer = lifecycle.load(folder)
    for (first, second), scores in zip(pairs, scorer.score(pairs).round(6), strict=True):
        if classes := scorer.target.classes:
            found = {
                "label": classes[scores.argmax()],
                "probabilities": dict(zip(classes, scores.tolist(), strict=True)),
            }
        else:
            found = {"score": scores.item()}
        typer.echo(json.dumps({"first": first, "second": second} | found))
