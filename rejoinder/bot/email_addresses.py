"""The e-mail addresses that replies may be sent to."""

import re

from rejoinder.errors import RejoinderError

MAX_LENGTH = 254

# Narrower than the standard, which allows quotes, routes (% and !) and what parsers decode (=?...?=).
_ADDRESS = re.compile(
    r"[\w+'-]+(?:\.[\w+'-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]",
    re.ASCII | re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"actually|address|again|and|at|back|be|by|can|cheers|contact|correct|could|e|email|get|great|here|hi|i"
    r"|instead|is|it|its|just|mail|me|meant|mine|my|no|ok|okay|on|oops|please|reach|reply|right|s|send|sorry"
    r"|sure|thank|thanks|that|the|this|to|typo|use|via|write|yeah|yes|you|your"
)


class BadAddressError(RejoinderError):
    """Type the address again."""

    def __init__(self) -> None:
        super().__init__("That is not an e-mail address. Give one, in the form name@example.com.")


def is_address(text: str) -> bool:
    return len(text) <= MAX_LENGTH and bool(_ADDRESS.fullmatch(text))


def address_given(message: str) -> str | None:
    """The address in a message that says little else. "a@example.com cannot sign in" gives none."""
    words = [word.strip('.,;:!?<>()"') for word in message.split()]
    addresses = [word for word in words if is_address(word)]
    others = re.findall(r"\w+", " ".join(word for word in words if not is_address(word)).lower())
    return addresses[0] if len(addresses) == 1 and all(map(_LEAD_IN.fullmatch, others)) else None
