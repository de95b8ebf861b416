"""Who is on the staff. Every call blocks."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select, update

from rejoinder.bot.conversations import waiting
from rejoinder.bot.conversations.rows import ConversationRows
from rejoinder.bot.conversations.tables import conversations
from rejoinder.bot.conversations.transactions import Transactions
from rejoinder.bot.staff.passwords import hash_password
from rejoinder.bot.staff.records import MAX_NAME_LENGTH, Account, Role, StaffError, name_key, tidy_name
from rejoinder.bot.staff.tables import sign_ins, staff
from rejoinder.knowledge.database import writing


class Accounts(Transactions):
    def all(self) -> list[Account]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(staff).order_by(staff.c.key))
            return [Account(row.name, row.role, row.display_name) for row in rows]

    def find(self, name: str) -> Account | None:
        with self._engine.connect() as connection:
            return _find(connection, name)

    def get(self, name: str) -> Account:
        with self._engine.connect() as connection:
            return _get(connection, name)

    def add(self, name: str, password: str, role: Role = "agent", display_name: str = "") -> Account:
        account = Account(_checked(name), role, _checked_if_given(display_name))
        row = asdict(account) | {"key": name_key(account.name), "password_hash": hash_password(password)}
        with writing(self._engine) as connection:
            if taken := _find(connection, account.name):
                raise StaffError(f"There is already an account called '{taken.name}'.")
            connection.execute(insert(staff), row)
        return account

    def set_display_name(self, name: str, display_name: str) -> Account:
        """A blank one removes it. Earlier replies keep the one that they were sent with."""
        changed = {"display_name": _checked_if_given(display_name)}
        with writing(self._engine) as connection:
            connection.execute(update(staff).where(staff.c.key == name_key(name)), changed)
            return _get(connection, name)

    def set_password(self, name: str, password: str) -> None:
        """Signs the member out everywhere."""
        password_hash, key = hash_password(password), name_key(name)
        with writing(self._engine) as connection:
            _get(connection, name)
            connection.execute(update(staff).where(staff.c.key == key).values(password_hash=password_hash))
            connection.execute(delete(sign_ins).where(sign_ins.c.staff_key == key))

    def set_role(self, name: str, role: Role) -> None:
        with writing(self._engine) as connection:
            account = _get(connection, name)
            connection.execute(update(staff).where(staff.c.key == name_key(name)).values(role=role))
            _keep_an_admin(connection, account)

    def remove(self, name: str) -> None:
        """The member's conversations go back to the queue."""
        with writing(self._engine) as connection:
            account = _get(connection, name)
            connection.execute(delete(staff).where(staff.c.key == name_key(name)))
            _keep_an_admin(connection, account)
            owned = list(
                connection.scalars(select(conversations.c.id).where(conversations.c.owner == account.name))
            )
            for conversation_id in owned:
                rows = ConversationRows(connection, conversation_id, self._settings, self._clock(), lock=True)
                waiting.start(rows, rows.handoff().reason)
        self._changes.notify(*owned)


def _checked(name: str) -> str:
    name = tidy_name(name)
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise StaffError(f"A name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    return name


def _checked_if_given(name: str) -> str | None:
    return _checked(name) if name.strip() else None


def _find(connection: Connection, name: str) -> Account | None:
    row = connection.execute(select(staff).where(staff.c.key == name_key(name))).first()
    return Account(row.name, row.role, row.display_name) if row else None


def _get(connection: Connection, name: str) -> Account:
    if account := _find(connection, name):
        return account
    raise StaffError(f"No account is called {name!r}.")


def _keep_an_admin(connection: Connection, changed: Account) -> None:
    if changed.is_admin and not connection.scalar(select(staff.c.key).where(staff.c.role == "admin")):
        raise StaffError(f"'{changed.name}' is the last admin. Make someone else an admin first.")
