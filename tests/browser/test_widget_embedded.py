"""The widget on another site's page: origins, identity, and catching up."""

import base64
import hmac
import json
import time

import pytest
from aiohttp import web
from playwright.async_api import expect

from rejoinder.bot.widget_settings import WidgetSettings
from tests.history import erase

SECRET = "a secret that is long enough for a test"
HOSTILE_CSS = """html { font-size: 4px } body { transform: scale(1); height: 20px; overflow: hidden }
body * { display: none !important; color: red !important; font-size: 60px !important; direction: rtl }"""
STORED = "localStorage.length + sessionStorage.length + document.cookie.length"


def sign(customer, secret=SECRET):
    payload = base64.urlsafe_b64encode(json.dumps({"id": customer, "expires": time.time() + 3600}).encode())
    return f"{payload.decode()}.{hmac.new(secret.encode(), payload, 'sha256').hexdigest()}"


@pytest.fixture
def embed(aiohttp_server, start_site):
    """Gives the bot, and the URL of a shop on a second origin with a strict policy and hostile CSS."""

    async def start(listed=True, **widget):
        async def page(request):
            tag = (
                f'<script src="{site.url}/widget.js" data-identity="{request.query.get("as", "")}"></script>'
            )
            html = (
                f'<!doctype html><html lang="en"><title>Shop</title><link rel="stylesheet" href="css">{tag}'
            )
            policy = (
                f"default-src 'none'; style-src 'self'; img-src 'self'; script-src {site.url}; "
                f"connect-src {site.url} {site.url.replace('http', 'ws')}; "
                "require-trusted-types-for 'script'; trusted-types rejoinder"
            )
            return web.Response(
                text=html, content_type="text/html", headers={"Content-Security-Policy": policy}
            )

        async def css(request):
            return web.Response(text=HOSTILE_CSS, content_type="text/css")

        shop = web.Application()
        shop.add_routes([web.get("/", page), web.get("/css", css)])
        url = str((await aiohttp_server(shop)).make_url(""))
        site = await start_site(widget=WidgetSettings(origins=[url] if listed else [], **widget))
        return site, url

    return start


async def open_chat(page, url):
    await page.goto(url)
    await page.get_by_label("Open the chat").click()
    return page


async def say(page, text):
    await page.get_by_label("Your message").fill(text)
    await page.keyboard.press("Enter")


async def hand_off(site, page):
    await page.get_by_role("button", name="Talk to a person").click()
    await expect(page.locator(".status")).to_have_text("Waiting for a person")
    return site.desk.queue.page().handoffs[0].id


def bubbles(page, author):
    return page.locator(f".log .{author} .bubble")


async def test_it_is_idle_until_used_and_works_by_keyboard(embed, assert_accessible):
    site, url = await embed(position="left", colour="#ffd400", words={"welcome": "Moin!"})
    page, requests = await site.page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url))
    await page.goto(url)
    launcher = page.locator(".launcher")
    assert await launcher.bounding_box() == {"x": 20, "y": 724, "width": 56, "height": 56}
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Your message")).to_be_focused()
    await expect(page.get_by_text("Moin!")).to_have_css("font-size", "15px")
    assert [each for each in requests if "/v1/" in each] == []
    assert await page.evaluate(STORED) == 0

    conversation = await hand_off(site, page)
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await expect(launcher).to_be_focused()
    site.desk.queue.reply(conversation, "Here now")
    await expect(page.locator(".badge")).to_have_text("1")
    await page.reload()
    await expect(page.locator(".badge")).to_have_text("1")
    await launcher.click()
    await expect(page.locator(".badge")).to_be_hidden()
    erase(site.desk, conversation)
    await expect(page.locator(".notice")).to_have_text("That conversation has been deleted.")
    assert await page.evaluate(STORED) == 0


async def test_a_site_that_is_not_listed_is_told_what_to_change(embed):
    site, url = await embed(listed=False)
    page = await site.page()
    async with page.expect_console_message(
        lambda message: f'"{url}" to the setting widget.origins' in message.text
    ):
        await page.goto(url)
    assert await page.locator("rejoinder-chat").count() == 0
    starting = (
        f"fetch('{site.url}/v1/conversations', {{method: 'POST'}}).then(() => 'let in', () => 'refused')"
    )
    assert await page.evaluate(starting) == "refused"


async def test_a_sleeping_tab_gets_what_it_missed_once_and_in_order(embed):
    site, url = await embed()
    page, sockets = await site.page(), []

    def relay(socket):
        sockets.append(socket.connect_to_server())

    await page.route_web_socket("**/socket", relay)
    async with page.expect_request("**/view?after=0"):
        conversation = await hand_off(site, await open_chat(page, url))
    await page.context.set_offline(True)
    for each in sockets:
        each.on_message(lambda frame: None)  # Open, but dead.
    site.desk.queue.reply(conversation, "One")
    site.desk.queue.reply(conversation, "Two")
    site.desk.queue.resolve(conversation)
    await page.context.set_offline(False)
    await expect(page.locator(".status")).to_have_text("Resolved. Write again to reopen it.")
    await expect(bubbles(page, "staff")).to_have_text(["One", "Two"])


async def test_messages_outlive_a_server_restart_and_reach_a_second_tab(embed):
    site, url = await embed()
    page = await open_chat(await site.page(), url)
    second = await open_chat(await page.context.new_page(), url)
    await say(page, "Hello")
    await expect(bubbles(second, "bot")).to_have_count(1)
    await site.stop()
    await say(page, "Where is my parcel?")
    await say(page, "Thanks")
    await expect(page.locator(".pending .bubble")).to_have_text(["Where is my parcel?", "Thanks"])
    await expect(page.locator(".status")).to_have_text("Reconnecting…")
    await site.start()
    for tab in (page, second):
        await expect(bubbles(tab, "bot")).to_have_count(3)
        await expect(bubbles(tab, "customer")).to_have_text(["Hello", "Where is my parcel?", "Thanks"])
    await expect(page.locator(".pending")).to_have_count(0)


async def test_without_sockets_it_polls_and_a_reload_resends_once(embed):
    site, url = await embed(max_sockets=0)
    page = await open_chat(await site.page(), url)
    conversation = await hand_off(site, page)
    await page.route("**/messages", lambda route: route.abort())
    await say(page, "Hello")
    await expect(page.locator(".pending")).to_have_count(1)
    await page.unroute("**/messages")
    await open_chat(page, url)
    await expect(bubbles(page, "customer")).to_have_text(["Hello"])
    site.desk.queue.reply(conversation, "Polled")
    await expect(bubbles(page, "staff")).to_have_text(["Polled"])
    await expect(bubbles(page, "customer")).to_have_text(["Hello"])


async def test_only_a_rightly_signed_customer_chats_and_sees_their_history(embed):
    site, url = await embed(identity_secret=SECRET, identity_required=True)
    page = await site.page()
    for identity in ("", sign("a", secret="wrong")):
        await open_chat(page, f"{url}?as={identity}")
        await expect(page.locator(".notice")).to_have_text("Please sign in to chat.")
        await expect(page.get_by_label("Your message")).to_be_hidden()
    await page.evaluate("identity => Rejoinder.identify(identity)", sign("a"))
    await say(page, "Hello")
    await expect(bubbles(page, "customer")).to_have_text(["Hello"])
    other_device = await open_chat(await site.page(), f"{url}?as={sign('a')}")
    await expect(bubbles(other_device, "customer")).to_have_text(["Hello"])

    next_user = await open_chat(await page.context.new_page(), f"{url}?as={sign('b')}")
    await say(next_user, "Thanks")
    await expect(bubbles(next_user, "customer")).to_have_text(["Thanks"])
    await expect(page.locator(".log .message")).to_have_count(0)
    await next_user.evaluate("Rejoinder.identify(null)")
    await expect(next_user.locator(".log .message")).to_have_count(0)
    assert await next_user.evaluate(STORED) == 0
