"""A member of staff."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from rejoinder.errors import RejoinderError

Role = Literal["admin", "agent"]


class StaffError(RejoinderError):
    """Choose another name, password or role."""


@dataclass(frozen=True)
class Account:
    name: str
    role: Role

    @property
    def is_admin(self) -> bool:
        return self.role == "admin"


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """The same for all ways of typing one name, and storable whatever was typed."""
    return tidy_name(name).casefold().encode(errors="backslashreplace").decode()
