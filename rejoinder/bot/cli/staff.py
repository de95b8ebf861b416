"""Commands that manage the console's accounts."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from rejoinder.bot.staff.records import Role, StaffError

if TYPE_CHECKING:
    from rejoinder.bot.staff.accounts import Accounts

commands = typer.Typer()
staff = typer.Typer(help="Manage who can sign in to the console.", no_args_is_help=True)
commands.add_typer(staff, name="staff")

FromStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password from standard input, for scripts.")
]


@staff.command()
def add(
    name: str,
    admin: Annotated[bool, typer.Option("--admin", help="Make an admin, not an agent.")] = False,
    display_name: Annotated[str, typer.Option(help="The name that customers see.")] = "",
    from_stdin: FromStdin = False,
) -> None:
    """Make an account. It asks for the password."""
    account = _accounts().add(name, _password(from_stdin), "admin" if admin else "agent", display_name)
    typer.echo(f"Added {account.name} as an {account.role}.")


@staff.command("list")
def list_accounts() -> None:
    """Show the accounts and their roles."""
    lines = [
        f"{each.role}  {each.name}" + (f"  (shown as {each.display_name})" if each.display_name else "")
        for each in _accounts().all()
    ]
    typer.echo("\n".join(lines) or "No accounts yet: `rejoinder staff add NAME --admin`.")


@staff.command()
def remove(name: str) -> None:
    """Delete an account. Its conversations go back to the queue."""
    _accounts().remove(name)
    typer.echo(f"Removed {name}.")


@staff.command()
def password(name: str, from_stdin: FromStdin = False) -> None:
    """Set a new password, and sign the member out everywhere."""
    accounts = _accounts()
    account = accounts.get(name)
    accounts.set_password(name, _password(from_stdin))
    typer.echo(f"{account.name} has a new password, and is signed out everywhere.")


@staff.command()
def role(name: str, role: Role) -> None:
    """Make a member an admin or an agent."""
    _accounts().set_role(name, role)
    typer.echo(f"{name} is now an {role}.")


@staff.command()
def display_name(name: str, display_name: str) -> None:
    """Set the name that customers see. With "", they see none."""
    typer.echo(_accounts().set_display_name(name, display_name).describe_display_name())


def _accounts() -> "Accounts":
    from rejoinder.bot.cli.workspace import Workspace
    from rejoinder.bot.staff.accounts import Accounts

    workspace = Workspace()
    return Accounts(workspace.settings, workspace.engine)


def _password(from_stdin: bool) -> str:
    if from_stdin:
        try:
            return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            raise StaffError("The password is not UTF-8 text.") from None
    if not sys.stdin.isatty():
        raise StaffError("There is no terminal to ask for the password. Pipe it in, with --password-stdin.")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
