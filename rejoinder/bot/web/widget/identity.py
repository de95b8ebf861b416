"""Verifies who a site says that its visitor is: `base64url(JSON).hex(HMAC-SHA256 of that text)`."""

import base64
import hmac
import time
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.widget_settings import WidgetSettings

IDENTITY_HEADER = "Rejoinder-Identity"

Label = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


class IdentityError(RequestError):
    """Sign in, or mend the signing."""

    def __init__(self, message: str) -> None:
        super().__init__(message, 401, {"WWW-Authenticate": IDENTITY_HEADER})


class Identity(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: Annotated[Label, Field(min_length=1)]
    name: Label | None = None
    # The bound catches milliseconds, which would make an identity good for ever.
    expires: float = Field(lt=10**11)


def verify(signed: str | None, widget: WidgetSettings) -> Identity | None:
    """None is an anonymous visitor. A bad identity is refused, never taken for an anonymous one."""
    if not signed:
        if widget.identity_required:
            raise IdentityError("This chat needs a signed identity, since widget.identity_required is set.")
        return None
    if widget.identity_secret is None:
        raise IdentityError("An identity cannot be checked until widget.identity_secret is set.")
    payload, _, signature = signed.encode(errors="replace").partition(b".")
    expected = hmac.new(widget.identity_secret.get_secret_value().encode(), payload, "sha256").hexdigest()
    if not hmac.compare_digest(signature, expected.encode()):
        raise IdentityError("The identity was not signed with widget.identity_secret.")
    identity = _read(payload)
    if identity.expires <= time.time():
        raise IdentityError("The identity has expired.")
    return identity


def _read(payload: bytes) -> Identity:
    try:
        return Identity.model_validate_json(base64.urlsafe_b64decode(payload + b"=="))
    except ValueError as error:
        fields = error.errors()[0]["loc"] if isinstance(error, ValidationError) else ()
        raise IdentityError(
            f"The identity's {fields[0] if fields else 'encoding'} is wrong. It must be base64url of JSON "
            'with "id", "expires" in seconds since 1970, and optionally "name".'
        ) from None
