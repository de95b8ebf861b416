"""Who is signed in. Only a hash of each token is stored. Every call blocks."""

import hmac
import secrets
import time
from collections.abc import Callable

from sqlalchemy import ColumnElement, Engine, delete, insert, select

from rejoinder.bot.staff.passwords import matches
from rejoinder.bot.staff.records import Account, name_key
from rejoinder.bot.staff.tables import sign_ins, staff
from rejoinder.knowledge.database import writing

LIFETIME_SECONDS = 14 * 24 * 3600


class SignIns:
    def __init__(self, engine: Engine, scope: str = "", clock: Callable[[], float] = time.time) -> None:
        """A sign-in counts only in the `scope` in which it was made: a demo's end with that demo."""
        self._engine = engine
        self._scope = scope
        self._clock = clock

    def with_password(self, name: str, password: str) -> str | None:
        """A new token, if the two belong together."""
        password_hash = self._password_hash(name)
        if not matches(password, password_hash):
            return None
        # The password may have been changed while it was being checked.
        return self._open((staff.c.key == name_key(name)) & (staff.c.password_hash == password_hash))

    def without_password(self, name: str) -> str | None:
        """A new token, if there is such an account."""
        return self._open(staff.c.key == name_key(name))

    def account(self, token: str) -> Account | None:
        current = (sign_ins.c.token_hash == self._hash(token)) & (sign_ins.c.expires_at > self._clock())
        with self._engine.connect() as connection:
            row = connection.execute(select(staff).join(sign_ins).where(current)).first()
        return Account(row.name, row.role, row.display_name) if row else None

    def end(self, token: str) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(sign_ins).where(sign_ins.c.token_hash == self._hash(token)))

    def familiar_mark(self, name: str) -> str:
        """A secret for the browsers in which this member has signed in. It opens nothing."""
        return keyed_hash(self._password_hash(name) or secrets.token_hex(), "familiar")

    def _password_hash(self, name: str) -> str | None:
        query = select(staff.c.password_hash).where(staff.c.key == name_key(name))
        with self._engine.connect() as connection:
            password_hash: str | None = connection.scalar(query)
        return password_hash

    def _open(self, member: ColumnElement[bool]) -> str | None:
        token, now = secrets.token_urlsafe(32), self._clock()
        with writing(self._engine) as connection:
            connection.execute(delete(sign_ins).where(sign_ins.c.expires_at <= now))
            if (key := connection.scalar(select(staff.c.key).where(member))) is None:
                return None
            row = {"token_hash": self._hash(token), "staff_key": key, "expires_at": now + LIFETIME_SECONDS}
            connection.execute(insert(sign_ins), row)
        return token

    def _hash(self, token: str) -> str:
        return keyed_hash(self._scope, token)


def keyed_hash(purpose: str, token: str) -> str:
    # Tokens are 256 random bits, so a fast hash is enough.
    return hmac.digest(purpose.encode(), token.encode(errors="surrogatepass"), "sha256").hex()
