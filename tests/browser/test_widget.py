"""The widget as a customer uses it."""

from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from rejoinder.bot.demo import QUESTIONS
from rejoinder.bot.handoff_settings import SmtpSettings
from rejoinder.bot.opening_hours import OpeningHours
from rejoinder.bot.web.app import create_app
from rejoinder.bot.widget_settings import WidgetSettings
from rejoinder.knowledge import database

MARKUP = '<img src=x onerror="alert(1)"> **mine**'
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}


async def say(page, text):
    await page.get_by_label("Your message").fill(text)
    await page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_from_an_answer_to_a_person_and_a_new_conversation(start_site, assert_accessible):
    site = await start_site(widget=WidgetSettings(starters=["How do I track my order?"], title=MARKUP))
    page = await site.page()
    await page.goto("/")
    await expect(page.get_by_role("heading")).to_have_text(MARKUP)
    await button(page, "How do I track my order?").click()
    await expect(page.locator(".source")).to_have_attribute("href", "https://example.com/account/orders")
    await assert_accessible(page)
    await button(page, "Yes").click()
    await expect(page.get_by_text("Thanks for your feedback")).to_be_visible()

    await button(page, "Talk to a person").click()
    await button(page, "Cancel").click()
    await expect(page.locator(".status")).to_have_text("You are chatting with a bot")
    await button(page, "Talk to a person").click()
    await expect(page.locator(".status")).to_have_text("Waiting for a person")
    [handoff] = site.desk.queue.page().handoffs
    site.console.accounts.add("Nights", site.PASSWORD, display_name="<b>Agent</b>")
    site.desk.queue.reply(handoff.id, MARKUP, "Nights")
    await expect(page.locator(".log .staff .label")).to_have_text("<b>Agent</b> · Person")
    await expect(page.locator(".log .staff strong")).to_have_text("mine")
    await say(page, MARKUP)
    await expect(page.locator(".log .customer .bubble").last).to_have_text(MARKUP)
    assert await page.locator("img").count() == 0

    await expect(button(page, "Start a new conversation")).to_be_hidden()
    site.desk.queue.resolve(handoff.id)
    await button(page, "Start a new conversation").click()
    await button(page, "Yes").click()
    await expect(page.locator(".log .message")).to_have_count(0)


async def test_choices_are_buttons_and_are_not_listed_too(site):
    page = await site.page()
    await page.goto("/")
    await say(page, "2FA")
    await expect(page.locator(".log .bot .bubble")).to_have_text("Did you mean:")
    await button(page, "How do I disable two-factor authentication?").click()
    await expect(page.locator(".log .bot").last).to_contain_text("Turn off two-factor")
    await expect(page.locator(".choice:enabled")).to_have_count(0)
    await expect(button(page, "None of these")).to_be_disabled()
    await expect(page.get_by_label("Your message")).to_be_focused()


async def test_after_hours_it_takes_an_email_address(start_site, assert_accessible):
    these_days = [date.today() + timedelta(days) for days in (-1, 0, 1)]
    site = await start_site(
        hours=OpeningHours(timezone="UTC", mon="09:00-10:00", closed=these_days),
        smtp=SmtpSettings(host="127.0.0.1", sender="shop@example.com"),
    )
    page = await site.page(**PHONE)
    await page.goto("/")
    await button(page, "Talk to a person").click()
    await page.get_by_label("Get the reply by e-mail").fill(MARKUP)
    await button(page, "Save").click()
    await expect(page.locator(".notice")).to_have_text("That does not look like an e-mail address.")
    await assert_accessible(page)
    await page.get_by_label("Get the reply by e-mail").fill("customer@example.com")
    await button(page, "Save").click()
    await expect(page.locator(".log .bot").last).to_contain_text("customer@example.com")
    await expect(button(page, "Save")).to_have_count(0)


async def test_composing_and_overlong_text_are_not_sent(start_site):
    page = await (await start_site(max_message_length=5)).page()
    await page.goto("/")
    box = page.get_by_label("Your message")
    await box.fill("にほん")
    await box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await expect(box).to_have_value("にほん")
    await say(page, "too long")
    await expect(page.locator(".notice")).to_have_text("That is too long. The limit is 5 characters.")
    await expect(box).to_have_value("too long")
    await say(page, "שלום")
    await expect(page.locator(".log .customer .bubble")).to_have_css("direction", "rtl")


async def test_the_demos_shop_asks_its_questions_and_fills_a_phone(
    aiohttp_server, settings, engine, brain, new_page, assert_accessible
):
    server = await aiohttp_server(create_app(settings, engine, brain, demo_token="demo"))
    page = await new_page(**PHONE)
    await page.goto(str(server.make_url("/")))
    await assert_accessible(page)
    await expect(page.locator(".questions button")).to_have_text(list(QUESTIONS))
    await button(page, "Where is my parcel?").click()
    await expect(page.locator(".log .bot")).to_contain_text("tracking link")
    await page.set_viewport_size({"width": 390, "height": 400})  # As when the keyboard comes up.
    await expect(page.get_by_role("dialog")).to_have_css("height", "400px")
    await expect(page.get_by_role("dialog")).to_have_css("width", "390px")
    await expect(button(page, "Yes")).to_be_in_viewport()
    await page.goto(str(server.make_url("/console/")))
    await expect(page.get_by_text("This demo needs no password")).to_be_visible()


@pytest.fixture
def short_busy_timeout(monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_SECONDS", 0.5)


async def test_messages_outlast_a_wipe_that_locks_the_database_for_too_long(short_busy_timeout, site, engine):
    page = await site.page()
    await page.goto("/")
    await say(page, "hello")
    await expect(page.locator(".log .bot")).to_have_count(1)
    with database.writing(engine):  # The lock that a wipe holds.
        async with page.expect_response(lambda response: response.status == 503):
            await say(page, "Where is my parcel?")
        await say(page, "thanks")
        await expect(page.locator(".pending")).to_have_count(2)
        await page.reload()
    await expect(page.locator(".log .bot")).to_have_count(3)
    await expect(page.locator(".customer .bubble")).to_have_text(["hello", "Where is my parcel?", "thanks"])
    await expect(page.locator(".log .bot").nth(1)).to_contain_text("tracking link")
