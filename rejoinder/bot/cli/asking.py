"""Commands that talk to the bot in the terminal. Nothing said here is stored or queued."""

from typing import Annotated

import typer

from rejoinder.bot.decision import TRANSCRIPT_LENGTH, Decision, Message
from rejoinder.errors import RejoinderError

commands = typer.Typer()


@commands.command()
def ask(
    text: str, as_json: Annotated[bool, typer.Option("--json", help="Print the whole decision.")] = False
) -> None:
    """Ask one question."""
    from pydantic_core import to_json

    from rejoinder.bot.cli.workspace import Workspace

    workspace = Workspace()
    message = _message(text, workspace.settings.max_message_length)
    [decision] = workspace.loaded_brain().decide([[message]])
    if as_json:
        typer.echo(to_json(decision, indent=2))
    else:
        _print(decision)


@commands.command()
def chat() -> None:
    """Hold a conversation. End it with quit or Ctrl-D."""
    from rejoinder.bot.cli.workspace import Workspace

    workspace = Workspace()
    brain = workspace.loaded_brain()
    transcript: list[Message] = []
    typer.secho("A trial: nothing is stored, and no person is called. Type quit to end.", dim=True, err=True)
    while (text := _next_line()) not in ("quit", "exit"):
        if not text.strip():
            continue
        try:
            message = _message(text, workspace.settings.max_message_length)
        except RejoinderError as error:
            typer.echo(f"Error: {error}", err=True)
            continue
        brain.refresh()
        [decision] = brain.decide([[*transcript, message]])
        transcript = [*transcript, message, Message("assistant", decision.text)][-TRANSCRIPT_LENGTH:]
        _print(decision)


def _next_line() -> str:
    try:
        return input("> ")
    except (EOFError, KeyboardInterrupt):
        typer.echo()
        return "quit"


def _message(text: str, limit: int) -> Message:
    if not text.strip():
        raise RejoinderError("The question is empty.")
    if len(text) > limit:
        raise RejoinderError(f"The question has {len(text):,} characters, and the limit is {limit:,}.")
    return Message("user", text)


def _print(decision: Decision) -> None:
    typer.echo(decision.text)
    if decision.action == "answer":
        for line in (
            *(source.url for source in decision.candidates[0].sources if source.url),
            *(f"{number}. {choice}" for number, choice in enumerate(decision.choices, 1)),
        ):
            typer.echo(f"  {line}")
    best = f", {decision.candidates[0].id} at {decision.confidence:.2f}" if decision.candidates else ""
    typer.secho(f"[{decision.action}{best}]", dim=True, err=True)
