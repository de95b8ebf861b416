import json

from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)>\"'"


async def test_an_admin_finds_exports_and_erases_a_customer(site, admin, assert_accessible):
    async def find():
        await admin.get_by_label("E-mail address").fill(MARKUP)
        await admin.get_by_role("button", name="Find").click()

    chat = site.desk.store.create(MARKUP, MARKUP).id
    await admin.goto("/console/privacy")
    await find()
    await expect(admin.get_by_role("listitem")).to_contain_text(MARKUP)
    await assert_accessible(admin)

    async with admin.expect_download() as download:
        await admin.get_by_role("button", name="Export").click()
    document = json.loads((await (await download.value).path()).read_text())
    assert [each["id"] for each in document["conversations"]] == [chat]

    await admin.get_by_role("button", name="Erase…").click()
    await admin.get_by_role("button", name="Erase for good").click()
    await expect(admin.get_by_text("Erased 1 conversation.")).to_be_visible()
    await find()
    await expect(admin.get_by_text("Nothing is stored under that")).to_be_visible()


async def test_an_agent_erases_a_conversation_in_the_inbox(site, agent):
    await agent.goto(f"/console/conversations/{site.desk.store.create().id}")
    await agent.get_by_role("button", name="This conversation…").click()
    await agent.get_by_role("button", name="Erase for good").click()
    await expect(agent.get_by_text("There is no such conversation")).to_be_visible()
