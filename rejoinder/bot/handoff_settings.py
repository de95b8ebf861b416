"""The settings of waiting for a person, of e-mail and of the webhook."""

from email.utils import parseaddr
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, FilePath, HttpUrl, SecretStr, model_validator

from rejoinder.bot.email_addresses import is_address


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_min_length=1, allow_inf_nan=False)


class HandoffSettings(_Section):
    """0 switches a limit off."""

    away_minutes: float = Field(5, ge=0, description="Wait after which the customer hears nobody is there")
    owner_minutes: float = Field(15, ge=0, description="Silence after which an owner loses a conversation")
    give_up_days: float = Field(0, ge=0, description="Wait after which a conversation leaves the queue")


class SmtpSettings(_Section):
    host: str
    port: int = Field(587, gt=0, le=65535)
    sender: str
    security: Literal["starttls", "tls", "none"] = "starttls"
    ca_file: FilePath | None = None
    username: str | None = None
    password: SecretStr | None = None
    subject: str = "A reply to your question"
    delay_seconds: float = Field(60, ge=0, description="Time the customer has to see a reply in the chat")
    timeout_seconds: float = Field(20, gt=0, le=300)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.sender.isprintable() and is_address(parseaddr(self.sender)[1])):
            raise ValueError('sender must be an address, as in "Support <help@example.com>"')
        if not self.subject.isprintable():
            raise ValueError("subject must be one line")
        if (self.username is None) != (self.password is None):
            raise ValueError("username and password go together")
        if self.password and self.security == "none":
            raise ValueError('a password is never sent in the clear; set security to "starttls" or "tls"')
        return self


class WebhookSettings(_Section):
    url: HttpUrl = Field(repr=False)  # A Slack webhook's address is its password.
    secret: SecretStr | None = None
    include_text: bool = False
    cooldown_seconds: float = Field(300, ge=0, description="Least time between calls about one conversation")
    timeout_seconds: float = Field(10, gt=0, le=300)
