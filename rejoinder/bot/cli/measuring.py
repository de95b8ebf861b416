"""The command that sets the threshold from labelled traffic."""

from pathlib import Path
from typing import Annotated

import typer

from rejoinder.errors import RejoinderError

commands = typer.Typer()

_TRAFFIC = 'JSON Lines of {"text", "expected"}, where expected is an entry\'s id or null.'


@commands.command()
def calibrate(
    file: Annotated[
        Path | None, typer.Argument(help=f"{_TRAFFIC} Without it, staff's reviews and the last labels given.")
    ] = None,
    max_error: Annotated[
        float | None, typer.Option(help="Tolerable share of wrong answers, such as 0.05.")
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Delete the calibration and its file's labels.")
    ] = False,
) -> None:
    """Pick the threshold that keeps wrong answers within a budget."""
    from rejoinder.bot.budget.calibrating import calibrate_on
    from rejoinder.bot.budget.store import CalibrationStore
    from rejoinder.bot.cli.workspace import Workspace
    from rejoinder.bot.replay.traffic import read_traffic

    if max_error is not None and not 0 < max_error < 1:
        raise RejoinderError(
            f"--max-error is a share between 0 and 1, such as 0.05 for 5%, not {max_error:g}."
        )
    workspace = Workspace()
    store = CalibrationStore(workspace.engine)
    if reset:
        store.clear()
        typer.echo("The calibration is deleted.")
        return
    traffic = read_traffic(file) if file else None
    typer.echo(calibrate_on(traffic, max_error, workspace.loaded_brain(), store, workspace.settings))
