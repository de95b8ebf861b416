import re

import aiohttp
import pytest
from aiohttp import web

from rejoinder.bot.staff.accounts import Accounts
from rejoinder.bot.staff.records import StaffError
from rejoinder.bot.staff.throttle import TRIES
from rejoinder.bot.web.app import create_app
from rejoinder.bot.web.console import guard

PASSWORD = "a long test password"
PAGE = {"Accept": "text/html"}
ELSEWHERE = {"Origin": "https://elsewhere.example"}


@pytest.fixture(autouse=True)
def accounts(settings, engine):
    accounts = Accounts(settings, engine)
    accounts.add("Nights", PASSWORD)
    return accounts


async def sign_in(client, name="Nights", password=PASSWORD, **options):
    form = {"name": name, "password": password}
    return await client.post("/console/sign-in", data=form, allow_redirects=False, **options)


async def csrf(client):
    page = await (await client.get("/console/password")).text()
    return {"X-CSRF-Token": re.search(r'name="csrf-token" content="(\w+)"', page)[1]}


async def test_every_console_route_needs_an_account_and_every_change_the_csrf_token(client, key):
    routes = [
        (route.method, re.sub(r"{\w+}", "1", route.resource.canonical))
        for route in client.app.router.routes()
        if re.match(r"/console(?!/static|/sign-in)", route.resource.canonical)
    ]
    assert ("POST", "/console/password") in routes
    assert {(await client.request(*route, headers=key)).status for route in routes} == {401}
    await sign_in(client)
    changes = [route for route in routes if route[0] not in ("GET", "HEAD")]
    token = await csrf(client)
    for headers in ({}, {"X-CSRF-Token": "guess"}, token | ELSEWHERE):
        assert {(await client.request(*route, headers=headers)).status for route in changes} == {403}
    assert (await client.post("/console/staff/add", headers=token)).status == 403


async def test_it_goes_on_to_the_wanted_page_and_never_to_another_site(client):
    asked = await client.get("/console/password?a=b%20c", headers=PAGE)
    assert asked.url.path == "/console/sign-in"
    entered = await sign_in(client, params=asked.url.query)
    assert entered.headers["Location"] == "/console/password?a=b%20c"
    for wanted in (
        "//elsewhere.example",
        "https://elsewhere.example/console/",
        "/console/../x",
        "/console/\n",
    ):
        response = await client.get("/console/sign-in", params={"next": wanted}, allow_redirects=False)
        assert response.headers["Location"] == "/console/inbox"


async def test_the_cookie_is_secure_behind_https_and_the_public_address_is_an_origin(start_app):
    client = await start_app(public_url="https://help.example")
    assert (await sign_in(client, headers=ELSEWHERE)).status == 403
    response = await sign_in(client, headers={"Origin": "https://help.example"})
    cookie = response.cookies["__Host-rejoinder-staff"]
    assert (cookie["secure"], cookie["httponly"], cookie["samesite"]) == (True, True, "Lax")


async def test_guessing_is_throttled_alike_for_any_name_but_a_familiar_browser_gets_in(client):
    mark = (await sign_in(client)).cookies["rejoinder-staff-familiar"].value
    client.session.cookie_jar.clear()
    pages = []
    for name in ("Nights", "Nobody"):
        tries = [await sign_in(client, name, "a wrong guess") for _ in range(TRIES + 1)]
        assert [each.status for each in tries] == [403] * TRIES + [429]
        pages.append((await tries[0].text()).replace(name, ""))
    assert pages[0] == pages[1]
    assert (await sign_in(client)).status == 429
    assert (await sign_in(client, cookies={"rejoinder-staff-familiar": mark})).status == 303


async def test_the_api_takes_an_account_for_staff_routes_only(client, open_chat):
    await sign_in(client)
    chat = await open_chat(client)
    await chat.say("Can I talk to a person?")
    assert (await client.get(f"{chat.path}/messages")).status == 200
    assert (await client.post(f"{chat.path}/claim")).status == 403
    assert (await client.post(f"{chat.path}/claim", headers=await csrf(client))).status == 200
    assert (await (await client.get("/v1/handoffs")).json())["handoffs"][0]["owner"] == "Nights"
    assert (await client.post("/v1/ask", json={"text": "hi"}, headers=await csrf(client))).status == 401
    assert (await client.get(f"{chat.path}/export")).status == 403


async def test_a_socket_needs_our_origin_and_ends_with_the_sign_in(
    aiohttp_client, settings, engine, brain, accounts, monkeypatch
):
    async def listen(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive()
        return socket

    monkeypatch.setattr(guard, "RECHECK_SECONDS", 0.01)
    app = create_app(settings, engine, brain)
    app.router.add_get("/console/listening", listen)
    client = await aiohttp_client(app)
    await sign_in(client)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.ws_connect("/console/listening", headers=ELSEWHERE)
    socket = await client.ws_connect("/console/listening")
    accounts.remove("Nights")
    await socket.receive(timeout=30)
    assert socket.closed


async def test_the_demos_link_and_its_sign_in_work_only_in_that_demo(aiohttp_client, settings, engine, brain):
    demo, later, served = [
        await aiohttp_client(create_app(settings, engine, brain, token)) for token in ("one", "two", None)
    ]
    entered = await demo.get("/console/demo?token=one", allow_redirects=False)
    assert (await demo.get("/console/staff")).status == 200
    for other, status in ((later, 403), (served, 404)):
        assert (await other.get("/console/demo?token=one")).status == status
        assert (await other.get("/console/demo")).status == status
        assert (await other.get("/console/staff", cookies=entered.cookies)).status == 401


async def test_an_unreadable_form_and_a_missing_page_get_plain_words(client):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    broken = await client.post("/console/sign-in", data=b"name=\xff", headers=form | PAGE)
    assert (broken.status, broken.content_type) == (400, "text/html")
    await sign_in(client)
    missing = await client.get("/console/nothing", headers=PAGE)
    assert missing.status == 404 and "There is no such page." in await missing.text()
    assert "unsafe" not in missing.headers["Content-Security-Policy"]


async def test_overlong_input_is_refused_before_it_is_normalised_or_counted(client, chat, accounts):
    marks = "a" + "\u0301\u0316" * 600
    for _ in range(TRIES):
        for refused in (await sign_in(client, name=marks), await sign_in(client, password=marks)):
            assert (refused.status, "too long" in await refused.text()) == (400, True)
    assert (await sign_in(client, name=marks * 50)).status == 413
    assert (await sign_in(client)).status == 303
    with pytest.raises(StaffError, match="at most 60"):
        accounts.find(marks)
    address = {"email": f"{marks * 50}@example.com"}
    assert (await client.post(f"{chat.path}/email", json=address, headers=chat.token)).status == 400
