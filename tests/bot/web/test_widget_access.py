import re
from pathlib import Path

import pytest
from aiohttp import WSServerHandshakeError
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from rejoinder.bot.web.widget.identity import IdentityError, verify
from rejoinder.bot.widget_settings import WidgetSettings

SECRET = "a secret that is long enough for a test"
SHOP = "https://shop.example"
SIGNING = WidgetSettings(identity_secret=SECRET)

# The manual's recipe is the one under test.
recipe = {}
exec(
    re.search(r"(?s)```python\n(.*?)```", (Path(__file__).parents[3] / "docs/widget.md").read_text())[1],
    recipe,
)
sign = recipe["sign"]


def signed(customer, secret=SECRET, seconds=3600):
    return {"Rejoinder-Identity": sign(secret, customer, "Customer", seconds)}


@examples(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(min_codepoint=1, codec="utf-8"), min_size=1, max_size=30), st.integers(0, 10**6))
def test_an_identity_verifies_only_as_it_was_signed(text, place):
    identity = sign(SECRET, text, text)
    assert (verify(identity, SIGNING).id, verify(identity, SIGNING).name) == (text, text)
    place %= len(identity)
    with pytest.raises(IdentityError):
        verify(identity[:place] + text + identity[place:], SIGNING)


@pytest.mark.parametrize(
    ("identity", "widget", "complaint"),
    [
        ((SECRET, 7, None, -1), SIGNING, "expired"),
        ((SECRET, 7, None, 10**12), SIGNING, "expires is wrong"),
        ((SECRET, None, None), SIGNING, "id is wrong"),
        ((SECRET, 7, None), WidgetSettings(), "until widget.identity_secret is set"),
    ],
)
def test_a_bad_identity_is_explained(identity, widget, complaint):
    with pytest.raises(IdentityError, match=complaint):
        verify(sign(*identity), widget)


async def test_required_identity_closes_every_visitor_route(start_app, chat, key):
    client = await start_app(widget=WidgetSettings(identity_secret=SECRET, identity_required=True))
    calls = [("POST", "/v1/conversations"), ("GET", "/v1/customer/conversation")]
    calls += [("GET", f"{chat.path}/{name}") for name in ("messages", "view")]
    calls += [
        ("POST", f"{chat.path}/{name}")
        for name in ("messages", "person", "cancel", "feedback", "email", "seen")
    ]
    for identity in ({}, signed("a", secret="another"), signed("a", seconds=-1)):
        for method, path in calls:
            response = await client.request(method, path, headers=chat.token | identity, json={"text": "Hi"})
            assert response.status == 401, path
        async with client.ws_connect(f"{chat.path}/socket") as socket:
            token = chat.token["Authorization"].split()[1]
            await socket.send_json({"token": token, "identity": identity.get("Rejoinder-Identity")})
            assert (await socket.receive_json())["code"] == 401
    assert (await client.get(f"{chat.path}/messages", headers=key)).status == 200


async def test_only_its_customer_opens_a_conversation(start_app):
    client = await start_app(widget=SIGNING)
    started = await (await client.post("/v1/conversations", headers=signed("a"))).json()
    assert list(started) == ["id"]
    for customer, found, status in (("a", started, 200), ("b", {"id": None}, 403)):
        assert await (await client.get("/v1/customer/conversation", headers=signed(customer))).json() == found
        assert (
            await client.get(f"/v1/conversations/{started['id']}/view", headers=signed(customer))
        ).status == status


async def test_an_identity_does_not_open_an_anonymous_conversation(start_app, chat):
    client = await start_app(widget=SIGNING)
    assert (await client.get(f"{chat.path}/view", headers=signed("a"))).status == 403


async def test_only_listed_origins_are_let_in(start_app, chat):
    client = await start_app(widget=WidgetSettings(origins=[SHOP]))
    for method, path, status in (("OPTIONS", f"{chat.path}/view", 204), ("GET", f"{chat.path}/view", 401)):
        response = await client.request(method, path, headers={"Origin": SHOP})
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (status, SHOP)
    staff_route = await client.get("/v1/handoffs", headers={"Origin": SHOP})
    assert "Access-Control-Allow-Origin" not in staff_route.headers
    await (await client.ws_connect(f"{chat.path}/socket", origin=SHOP)).close()

    for origin in ("https://other.example", f"{SHOP}:8443", "null"):
        for method in ("OPTIONS", "POST"):
            response = await client.request(method, "/v1/conversations", headers={"Origin": origin})
            assert response.status == 403
            assert "widget.origins" in (await response.json())["error"]
            assert "Access-Control-Allow-Origin" not in response.headers
        with pytest.raises(WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{chat.path}/socket", origin=origin)


async def test_the_servers_own_pages_work_behind_a_proxy(start_app):
    client = await start_app(public_url="https://public.example/chat")
    for headers in (
        {"Origin": "https://public.example"},
        {"Origin": SHOP, "Host": "shop.example"},
        {"Origin": SHOP, "X-Forwarded-Host": "shop.example"},
        {"Origin": SHOP, "Sec-Fetch-Site": "same-origin"},
        {"Origin": SHOP, "Rejoinder-Same-Origin": "1"},
    ):
        assert (await client.post("/v1/conversations", headers=headers)).status == 200, headers
