"""A customer and two staff at once, from a question that the bot cannot answer to one that it can."""

import asyncio

from playwright.async_api import expect

MARKUP = '<img src=x onerror="throw 1"></textarea>'
QUESTION = "Do you insure pet iguanas?"
ANSWER = f"We cover all reptiles. {MARKUP}"
NIGHTS = "<i>Nights</i>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


async def say(customer, text):
    await customer.get_by_label("Your message").fill(text)
    await customer.keyboard.press("Enter")


async def write(staff, tab, text):
    await staff.locator("#composer").get_by_role("button", name=tab).click()
    await staff.locator("textarea").fill(text)
    await staff.locator("#composer [type=submit]").click()
    await expect(staff.locator("textarea")).to_have_value("")


async def race_to_claim(first, second):
    """Both press the button before either hears of the other. The first one's request arrives first."""
    held = asyncio.Queue()
    await second.route("**/claim", lambda route: held.put_nowait(route))
    await button(second, "Claim").click()
    await button(first, "Claim").click()
    await expect(first.locator("#status")).to_have_text("With you")
    await (await held.get()).continue_()


async def test_a_handoff_teaches_the_bot(site, admin, brain, assert_accessible):
    async def check(*pages):
        for page in pages:
            await expect(page.locator("img[src=x], i:text('Nights')")).to_have_count(0)
            await assert_accessible(page)

    customer, nights = await site.page(), await site.staff_page(NIGHTS)
    await asyncio.gather(customer.goto("/"), admin.goto("/console/inbox"), nights.goto("/console/inbox"))
    await say(customer, f"{QUESTION} {MARKUP}")
    await expect(customer.locator(".status")).to_have_text("Waiting for a person")
    for staff in (admin, nights):
        await staff.locator(".conversation-row").click()
        await expect(staff.locator(".from-customer .bubble")).to_have_text(f"{QUESTION} {MARKUP}")

    await race_to_claim(nights, admin)
    await expect(admin.get_by_text(f"already claimed by {NIGHTS}")).to_be_visible()
    await write(admin, "Private note", f"Ask the insurer. {MARKUP}")
    await expect(nights.locator(".note .typed")).to_have_text(f"Ask the insurer. {MARKUP}")

    suggestion = nights.locator("#suggestion-1")
    suggested = await suggestion.locator(".prose").inner_text()
    await button(suggestion, "Send").click()
    await expect(customer.locator(".log .staff .bubble")).to_have_text(suggested)
    await expect(customer.locator(".log .staff .label")).to_have_text("Person")
    await check(nights)

    await button(nights, "Transfer…").click()
    await nights.get_by_role("dialog").get_by_role("button", name="admin").click()
    await expect(admin.locator("#status")).to_have_text("With you")
    await write(admin, "Reply", ANSWER)
    for reply in (customer.locator(".log .staff .bubble"), nights.locator(".from-staff .bubble")):
        await expect(reply.last).to_have_text(ANSWER)
    await expect(customer.get_by_text("Ask the insurer")).to_have_count(0)

    await admin.locator(".from-staff").last.get_by_role("link", name="Teach").click()
    await expect(admin.get_by_label("The answer")).to_have_value(ANSWER)
    await admin.get_by_label("The customer's question").fill(QUESTION)
    await admin.get_by_label("Search all entries").fill(MARKUP)
    await admin.get_by_label("Link to read more").fill(MARKUP)
    await button(admin, "Approve as a new entry").click()
    await expect(admin.get_by_role("alert")).to_contain_text("link")
    await check(admin)
    await admin.get_by_label("Link to read more").fill("https://example.com/pets")
    await button(admin, "Approve as a new entry").click()
    await button(admin, "Release").click()
    await expect(customer.locator(".status")).to_have_text("You are chatting with a bot")
    async with asyncio.timeout(60):
        while not brain.ready:
            await asyncio.sleep(0.05)

    await say(customer, "can I get insurance for my pet iguana")
    await expect(customer.locator(".log .bot .bubble").last).to_have_text(ANSWER)
    await expect(customer.locator(".source").last).to_have_attribute("href", "https://example.com/pets")
    await button(customer, "Yes").click()
    await expect(nights.get_by_text("Rated helpful")).to_be_visible()
    await check(customer)

    # The two decisions are dealt at random, one to each reviewer. The handoff was right at the time.
    for staff in (admin, nights):
        await staff.goto("/console/review")
    for staff in (admin, nights):
        await check(staff)
        was_answered = await staff.get_by_text("Was this the right answer?").count()
        async with staff.expect_navigation():
            await staff.keyboard.press("r" if was_answered else "n")
    await expect(nights.locator("#progress")).to_contain_text("2 reviewed")

    await admin.goto("/console/reports")
    tiles = admin.locator(".report-tiles b")
    for place, figure in {0: "1", 1: "50%", 3: "1", 5: "0%"}.items():
        await expect(tiles.nth(place)).to_have_text(figure)
    await check(admin)
