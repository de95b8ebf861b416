"""Commands that talk to the bot in the terminal. Nothing said here is stored or queued."""

from typing import Annotated

import typer

from rejoinder.bot.cli.printing import print_decision, print_explanation, print_json
from rejoinder.bot.decision import TRANSCRIPT_LENGTH, Message
from rejoinder.errors import RejoinderError

commands = typer.Typer()


@commands.command()
def ask(
    text: str,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole decision.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Add each skill's candidates and time, and why it decided so.")
    ] = False,
) -> None:
    """Ask one question."""
    from rejoinder.bot import decision_json
    from rejoinder.bot.cli.workspace import Workspace

    workspace = Workspace()
    message = _message(text, workspace.settings.max_message_length)
    [decision] = workspace.loaded_brain().decide([[message]])
    if as_json:
        print_json(decision_json.as_json(decision_json.explained(decision) if explain else decision, 2))
        return
    print_decision(decision)
    if explain:
        print_explanation(decision)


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
        print_decision(decision)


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
