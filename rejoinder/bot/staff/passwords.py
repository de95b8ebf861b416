"""Hashes and checks passwords. Both are slow on purpose, so keep them off the event loop."""

import secrets
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from rejoinder.bot.staff.records import StaffError

MIN_PASSWORD_LENGTH = 10
MAX_PASSWORD_LENGTH = 1000

_hasher = PasswordHasher()


def hash_password(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise StaffError(
            f"A password needs at least {MIN_PASSWORD_LENGTH} characters, and at most {MAX_PASSWORD_LENGTH}."
        )
    return _hasher.hash(_as_bytes(password))


def matches(password: str, password_hash: str | None) -> bool:
    """Takes as long without a hash, so that timing does not tell which names exist."""
    if len(password) > MAX_PASSWORD_LENGTH:  # Normalising is quadratic in a run of combining marks.
        return False
    decoy = unknowable_hash()
    try:
        return _hasher.verify(password_hash or decoy, _as_bytes(password))
    except VerifyMismatchError:
        return False


@cache
def unknowable_hash() -> str:
    """The hash of a password that nobody has."""
    return _hasher.hash(secrets.token_bytes())


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they spell an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
