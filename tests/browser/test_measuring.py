import csv

from playwright.async_api import expect

from rejoinder.bot.reviews.labels import ReviewLabels
from rejoinder.knowledge.records import FaqEntry, FaqFile
from rejoinder.knowledge.store import FaqStore
from tests.history import QUESTIONS, chat, review_all

MARKUP = '<img src=x onerror="throw 1">'


def labels(engine):
    return [each.expected for each in ReviewLabels(engine).latest()]


async def press(page, key):
    """A key that leads to the next page."""
    async with page.expect_navigation():
        await page.keyboard.press(key)


async def test_reviewing_by_keyboard(settings, engine, brain, agent, assert_accessible):
    chat(settings, engine, brain, "hello", "need to track my order", "thanks")
    FaqStore(engine).replace_sources([FaqFile("more", (FaqEntry(MARKUP, (f"Zebra {MARKUP}",), MARKUP),))])
    await agent.goto("/console/review")
    shown = await agent.locator("main").inner_text()
    assert "hello" in shown and "need to track my order" in shown and "thanks" not in shown
    await press(agent, "r")
    await expect(agent.get_by_text("Nothing to review")).to_be_visible()
    assert labels(engine) == ["track-order"]

    await press(agent, "u")
    for key in "w/":
        await agent.keyboard.press(key)
    await agent.keyboard.insert_text(f"zebra {MARKUP}")
    await agent.keyboard.press("Enter")
    await expect(agent.get_by_role("heading", name="Which entry would be right?")).to_be_focused()
    await expect(agent.locator("#entries b")).to_have_text([f"Zebra {MARKUP}"])
    await assert_accessible(agent)
    await press(agent, "1")
    assert labels(engine) == [MARKUP]

    await press(agent, "u")
    await press(agent, "s")
    await expect(agent.locator("#progress")).to_contain_text("0 reviewed, 1 skipped")

    chat(settings, engine, brain, f"do you hire apprentices? {MARKUP}")
    await agent.reload()
    await expect(agent.locator(".review-exchange")).to_contain_text(MARKUP)
    await press(agent, "n")
    assert labels(engine) == [None]


async def test_setting_the_budget_on_the_curve(settings, engine, brain, admin, assert_accessible):
    await admin.goto("/console/budget")
    await expect(admin.get_by_text("No curve yet")).to_be_visible()
    for text in QUESTIONS:
        chat(settings, engine, brain, text)
    review_all(engine, QUESTIONS)
    await admin.reload()
    await expect(admin.locator("#standing")).to_contain_text("A promise needs about 35 more labels")

    plot, field = admin.locator("#slider > svg"), admin.get_by_label("Tolerable wrong answers")
    box, top = await plot.bounding_box(), float(await admin.locator("#slider").get_attribute("data-top"))
    await plot.click(position={"x": 50, "y": box["height"] * (1 - 0.095 / top)})
    await expect(field).to_have_value("9.5")
    await admin.keyboard.press("ArrowUp")
    await expect(admin.locator("#outlook")).to_contain_text("At 10% A promise")
    assert brain.standing().max_error == 0.05
    await assert_accessible(admin)

    await admin.get_by_role("button", name="Save the budget").click()
    await expect(admin.get_by_role("heading", name="At most 10% wrong answers")).to_be_visible()
    assert brain.standing().calibration.promised


async def test_reports_and_their_export(settings, engine, brain, site, assert_accessible):
    page = await site.staff_page("agent", timezone_id="Asia/Tokyo")
    await page.goto("/console/reports")
    await expect(page.get_by_text("No conversations in these days")).to_be_visible()
    expected = {"need to track my order": "returns", f"do you hire apprentices? {MARKUP}": None}
    for text in expected:
        chat(settings, engine, brain, text)
    review_all(engine, expected)
    await page.get_by_role("link", name="Use my time zone, Asia/Tokyo").click()
    await expect(page.locator(".report-tiles b")).to_have_text(["2", "50%", "0%", "1", "–", "100%"])
    await expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    await page.get_by_text("Show as a table: Handed off").click()
    await assert_accessible(page)

    export = await page.request.get(await page.get_by_role("link", name="Export CSV").get_attribute("href"))
    rows = list(csv.DictReader((await export.text()).splitlines()))
    assert (len(rows), sum(int(row["handoffs_unsure"]) for row in rows)) == (30, 1)


async def test_bad_input_is_named_and_changes_nothing(settings, engine, brain, admin, agent):
    chat(settings, engine, brain, "need to track my order")

    async def refusal(page, path, **form):
        await page.goto("/console/review")
        token = await page.locator('meta[name="csrf-token"]').get_attribute("content")
        sending = {"method": "POST", "form": form, "headers": {"X-CSRF-Token": token}} if form else {}
        return (await (await page.request.fetch(f"/console/{path}", **sending)).json())["error"]

    for percent in ("0", "nan", "51", MARKUP):
        assert "from 0.1 to 50" in await refusal(admin, "budget", percent=percent)
    assert "right, wrong or skipped" in await refusal(admin, "review/1", verdict="labelled")
    assert "no longer in the FAQ" in await refusal(admin, "review/1", verdict="wrong", entry=MARKUP)
    assert "that was sent" in await refusal(admin, "review/1", verdict="wrong", entry="track-order")
    assert "time zone" in await refusal(admin, f"reports?zone={MARKUP}")
    assert "at most 366" in await refusal(admin, "reports/export?first=2001-01-01")
    assert "Only an admin" in await refusal(agent, "budget", percent="10")
    assert (brain.standing().max_error, labels(engine)) == (0.05, [])
