"""Commands that change and show what the bot knows."""

from pathlib import Path
from typing import Annotated

import typer

from rejoinder.errors import RejoinderError

commands = typer.Typer()
add = typer.Typer(help="Add knowledge. Adding a source again updates it.", no_args_is_help=True)
commands.add_typer(add, name="add")


@add.command()
def faq(paths: Annotated[list[Path], typer.Argument(help="Files or folders.")]) -> None:
    """Add an FAQ from CSV, TSV, XLSX, JSON, YAML, Markdown, HTML or a QnA Maker export."""
    from rejoinder.bot.cli.changes import add_faq
    from rejoinder.bot.cli.workspace import Workspace

    add_faq(Workspace(), paths)


@add.command()
def dialogs(paths: Annotated[list[Path], typer.Argument(help="Files or folders.")]) -> None:
    """Add past conversations from JSON Lines, a table of messages or the Ubuntu Dialogue Corpus."""
    from rejoinder.bot.cli.dialog_changes import add_dialogs
    from rejoinder.bot.cli.workspace import Workspace

    add_dialogs(Workspace(), paths)


@commands.command("list")
def list_knowledge(
    entries: Annotated[bool, typer.Option("--entries", help="List every entry's id and title.")] = False,
) -> None:
    """List the sources of knowledge."""
    from rejoinder.bot.cli.changes import counted
    from rejoinder.bot.cli.workspace import Workspace

    workspace = Workspace()
    store = workspace.faq
    if entries:
        lines = [f"{entry.id}\t{entry.questions[0]}" for entry in store.snapshot()[1]]
    else:
        lines = [
            f"faq\t{each.source}\t{counted(each.entries, 'entry', 'entries')}, "
            f"{counted(each.phrasings, 'phrasing')}"
            for each in store.sources()
        ]
        lines += [
            f"dialogs\t{each.source}\t{counted(each.dialogs, 'dialog')}"
            for each in workspace.dialogs.sources()
        ]
    typer.echo("\n".join(lines) or "Nothing yet. Add an FAQ with `rejoinder add faq FILE`.")


@commands.command()
def export(
    path: Annotated[Path | None, typer.Argument(help="A .csv, .tsv, .json, .jsonl or .yaml file.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    dialogs: Annotated[bool, typer.Option("--dialogs", help="Write the dialogs, as JSON Lines.")] = False,
) -> None:
    """Write the FAQ or the dialogs to a file, or as JSON Lines to standard output."""
    from rejoinder.bot.cli.workspace import Workspace
    from rejoinder.knowledge.export import export_dialogs, export_faq

    if path and path.exists() and not force:
        raise RejoinderError(f"{path} exists already. Name another file, or replace it with --force.")
    if dialogs:
        export_dialogs(Workspace().dialogs.stream(), path)
    else:
        export_faq(Workspace().faq.snapshot()[1], path)


@commands.command()
def remove(
    names: Annotated[list[str], typer.Argument(metavar="ID-or-SOURCE...")],
    faq: Annotated[bool, typer.Option("--faq", help="The names are the FAQ's.")] = False,
    dialogs: Annotated[bool, typer.Option("--dialogs", help="The names are the dialogs'.")] = False,
) -> None:
    """Remove entries or dialogs by id, or all that came from a source."""
    from rejoinder.bot.cli.removing import remove_named
    from rejoinder.bot.cli.workspace import Workspace

    remove_named(Workspace(), names, faq=faq, dialogs=dialogs)
