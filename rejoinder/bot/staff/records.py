"""A member of staff."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from rejoinder.errors import RejoinderError

Role = Literal["admin", "agent"]

MAX_NAME_LENGTH = 60
MAX_TYPED_NAME_LENGTH = 4 * MAX_NAME_LENGTH  # Accents may be typed apart from their letters.


class StaffError(RejoinderError):
    """Choose another name, password or role."""


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    display_name: str | None = None  # For customers, who never see `name`.

    @property
    def is_admin(self) -> bool:
        return self.role == "admin"

    def describe_display_name(self) -> str:
        seen = f"as {self.display_name}" if self.display_name else "without a name"
        return f"Customers see {self.name} {seen}."


def tidy_name(name: str) -> str:
    # Before normalising, which is quadratic in a run of combining marks.
    if len(name) > MAX_TYPED_NAME_LENGTH:
        raise StaffError(f"A name has at most {MAX_NAME_LENGTH} characters.")
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """The same for all ways of typing one name, and storable whatever was typed."""
    return tidy_name(name).casefold().encode(errors="backslashreplace").decode()
