import re

import pytest
from playwright.async_api import expect

from rejoinder.bot.decision import Candidate, Decision, Source
from tests.history import erase

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
RETURNS = Candidate("faq", "returns", "Returns are **free**.", 0.62, (Source("How do I return it?"),))
RECORD_ALERTS = """
    window.shown = [];
    document.hasFocus = () => false;
    window.Notification = class extends Notification {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title, options) { super(title, options); shown.push(title); }
    };"""


@pytest.fixture
def handed_off(site):
    def hand_off(text="Can I send it back?", **customer):
        store = site.desk.store
        chat = store.create(**customer).id
        store.accept(chat, text)
        store.finish_turn(store.next_turn(chat), Decision("handoff", "One moment.", None, 0.62, (RETURNS,)))
        return chat

    return hand_off


def staff_said(site, chat):
    return [each.text for each in site.desk.store.read(chat).messages if each.author == "staff"]


async def test_from_the_queue_to_resolved_with_markup_in_every_field(
    site, admin, handed_off, assert_accessible
):
    site.console.accounts.add(MARKUP, site.PASSWORD)
    await admin.goto("/console/inbox")
    chat = handed_off(MARKUP, customer_id=MARKUP, customer_name=MARKUP)
    await expect(admin).to_have_title("(1) Inbox · Rejoinder")
    await admin.locator(".conversation-row").click()
    await expect(admin.locator("#why")).to_contain_text("not sure enough")
    await expect(admin.locator(".from-customer .bubble")).to_have_text(MARKUP)
    await expect(admin.locator("#suggestion-1")).to_contain_text("62% sure")

    await admin.locator("#suggestion-1").get_by_role("button", name="Send").dblclick()
    await expect(admin.locator(".from-staff strong")).to_have_text("free")
    for tab, button in (("Reply", "Send"), ("Private note", "Add note")):
        await admin.locator("#composer").get_by_role("button", name=tab).click()
        await admin.locator("textarea").fill(f"{tab} {MARKUP}")
        await admin.locator("#composer").get_by_role("button", name=button).click()
        await expect(admin.locator("textarea")).to_have_value("")
    await expect(admin.locator(".note .typed")).to_have_text(f"Private note {MARKUP}")
    assert staff_said(site, chat) == [RETURNS.text, f"Reply {MARKUP}"]
    teach = admin.locator("#message-4").get_by_role("link", name="Teach")
    await expect(teach).to_have_attribute("href", f"/console/teach?conversation={chat}&seq=4")

    await admin.get_by_role("searchbox").fill(MARKUP)
    await expect(admin.locator(".preview mark").first).to_have_text("img")
    await assert_accessible(admin)
    await admin.get_by_role("button", name="Transfer").click()
    await admin.get_by_role("dialog").get_by_role("button", name=MARKUP).click()
    await expect(admin.locator("#status")).to_have_text(f"With {MARKUP}")
    await admin.get_by_role("button", name="Resolve").click()
    await expect(admin.locator(".event").last).to_contain_text("Resolved by admin")
    await expect(admin.locator("main img")).to_have_count(0)
    await admin.get_by_role("button", name="This conversation").click()
    await expect(admin).to_have_url(re.compile("/console/privacy"))


async def test_after_a_drop_an_agent_sees_the_colleagues_reply_and_keeps_the_draft(site, agent, handed_off):
    chat = handed_off()
    await agent.goto(f"/console/conversations/{chat}")
    await agent.locator("textarea").fill("Yes, you can.")
    await site.stop()
    await agent.keyboard.press("Control+Enter")
    await expect(agent.locator("#composer .notice")).to_have_text("Not sent. The server cannot be reached.")
    await expect(agent.locator("#offline")).to_be_visible()
    site.desk.queue.reply(chat, "Here is a label.", "Nights")
    await site.start()
    await expect(agent.locator(".from-staff")).to_contain_text("Here is a label.")
    await expect(agent.locator("#status")).to_have_text("With Nights")

    await agent.get_by_role("button", name="Take over").click()
    await expect(agent.locator("#status")).to_have_text("With you")
    await agent.locator("#composer [type=submit]").click()
    await expect(agent.locator("#composer .notice")).to_contain_text("Nights replied while you were writing")
    assert staff_said(site, chat) == ["Here is a label."]
    await agent.locator("#composer [type=submit]").click()
    await expect(agent.locator("textarea")).to_have_value("")
    assert staff_said(site, chat) == ["Here is a label.", "Yes, you can."]


async def test_keys_and_live_updates_leave_draft_focus_and_scroll_alone(site, agent, handed_off):
    first, second = handed_off("line\n" * 80), handed_off()
    await agent.goto("/console/inbox")
    await agent.keyboard.press("j")
    await expect(agent.locator(f"#conversation-{first}")).to_be_visible()
    await agent.keyboard.press("1")
    async with agent.expect_response(re.compile("/typing$")):
        await agent.keyboard.type(" jcen?/")
    draft = f"{RETURNS.text} jcen?/"
    await agent.locator("#transcript").evaluate("log => log.scrollTo(0, 200)")
    site.desk.queue.reply(first, "From another tab.", "agent")
    await expect(agent.locator("#to-latest")).to_be_visible()
    await expect(agent.locator("#tab-mine")).to_have_text("Mine 1")
    assert await agent.locator("#transcript").evaluate("log => log.scrollTop") == 200
    await expect(agent.locator("textarea")).to_be_focused()
    await expect(agent.locator("textarea")).to_have_value(draft)

    await agent.keyboard.press("Escape")
    await agent.keyboard.press("j")
    await expect(agent.locator(f"#conversation-{second} textarea")).to_have_value("")
    await agent.keyboard.press("c")
    await expect(agent.locator("#status")).to_have_text("With you")
    await agent.go_back()
    await expect(agent.locator(f"#conversation-{first} textarea")).to_have_value(draft)
    await agent.keyboard.press("?")
    await agent.get_by_label("Use single-key shortcuts").uncheck()
    await agent.reload()
    await agent.keyboard.press("n")
    await expect(agent.get_by_label("Reply to the customer")).to_have_value(draft)
    erase(site.desk, first)
    await expect(agent.get_by_text("There is no such conversation")).to_be_visible()
    assert await agent.evaluate("sessionStorage.length") == 0


async def test_a_phone_shows_one_pane_at_a_time(site, handed_off, assert_accessible):
    handed_off("w" * 300)
    page = await site.staff_page("agent", viewport={"width": 390, "height": 780})
    await page.goto("/console/inbox")
    await page.locator(".conversation-row").click()
    await expect(page.locator("#list")).to_be_hidden()
    await assert_accessible(page)
    await page.get_by_role("button", name="Suggestions").click()
    await expect(page.locator("#transcript")).to_be_hidden()
    await expect(page.get_by_text("Export or erase")).to_have_count(0)
    await page.get_by_role("button", name="Edit").click()
    await expect(page.locator("textarea")).to_be_focused()
    assert await page.evaluate("document.documentElement.scrollWidth") == 390
    await page.get_by_label("Back to the list").click()
    await expect(page.locator("#list")).to_be_visible()


async def test_other_pages_count_who_waits_and_alert_after_opting_in(agent, handed_off):
    handed_off()
    await agent.add_init_script(RECORD_ALERTS)
    await agent.goto("/console/inbox")
    await expect(agent.locator("#waiting-count")).to_have_text("1")
    handed_off()
    await expect(agent.locator("#waiting-count")).to_have_text("2")
    assert await agent.evaluate("shown") == []
    await agent.get_by_role("button", name="Alerts").click()
    await agent.goto("/console/password")
    await expect(agent.locator("#waiting-count")).to_have_text("2")
    handed_off()
    await expect(agent).to_have_title(re.compile(r"^\(3\) "))
    assert await agent.evaluate("shown") == ["A customer is waiting for a person"]
