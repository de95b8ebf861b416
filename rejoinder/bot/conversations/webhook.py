"""Tells the operator's webhook of a handoff."""

import hmac
import html
import json

import aiohttp

from rejoinder.bot.conversations.errors import DeliveryError
from rejoinder.bot.conversations.records import Delivery
from rejoinder.bot.handoff_settings import WebhookSettings

_QUOTED_LENGTH = 500


async def send(delivery: Delivery, webhook: WebhookSettings, public_url: str | None, now: float) -> None:
    """aiohttp's errors quote the address, which may be a secret, so an error gives only their type."""
    body = json.dumps(_event(delivery, public_url)).encode()
    headers = {"Content-Type": "application/json", "X-Rejoinder-Timestamp": str(int(now))}
    if webhook.secret:
        key, signed = webhook.secret.get_secret_value().encode(), b"%d.%s" % (now, body)
        headers["X-Rejoinder-Signature"] = f"sha256={hmac.digest(key, signed, 'sha256').hex()}"
    limit = aiohttp.ClientTimeout(total=webhook.timeout_seconds)
    try:
        async with aiohttp.request(
            "POST", str(webhook.url), data=body, headers=headers, timeout=limit, allow_redirects=False
        ) as response:
            status = response.status
    except TimeoutError as error:
        raise DeliveryError(f"it did not answer within {webhook.timeout_seconds:g} s") from error
    except aiohttp.ClientError as error:
        raise DeliveryError(f"it could not be reached ({type(error).__name__})") from error
    if not 200 <= status < 300:
        raise DeliveryError(f"it answered {status}", final=status < 500 and status not in (408, 429))


def _event(delivery: Delivery, public_url: str | None) -> dict[str, object]:
    url = public_url and f"{public_url.rstrip('/')}/console/conversations/{delivery.conversation_id}"
    lines = [f"A customer is waiting for a person ({delivery.payload['reason'].replace('_', ' ')})."]
    if question := delivery.payload.get("question"):
        # Slack reads <!channel> and <address|label> as markup, unless &, < and > are escaped.
        lines.append(f"> {html.escape(' '.join(question.split())[:_QUOTED_LENGTH], quote=False)}")
    return {
        "event": "handoff",
        "id": delivery.id,
        "conversation": delivery.conversation_id,
        **delivery.payload,
        "url": url,
        "text": "\n".join([*lines, url] if url else lines),
    }
