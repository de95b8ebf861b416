import asyncio

from playwright.async_api import expect

from rejoinder.bot.demo import SHOP_FAQ
from rejoinder.bot.teaching.sources import Sources
from rejoinder.bot.teaching.uploads import MAX_UPLOAD_BYTES
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.knowledge.store import FaqStore

MARKUP = "<img src=x onerror=alert(1)></textarea>"
QUESTION = "Do you insure pet iguanas?"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def stored(engine):
    return {question: entry for entry in FaqStore(engine).snapshot()[1] for question in entry.questions}


async def teach_page(site, page, brain, question, reply):
    store = site.desk.store
    conversation = store.create("7", "Priya Raman").id
    store.accept(conversation, question)
    turn = store.next_turn(conversation)
    store.finish_turn(turn, brain.decide([turn.transcript])[0])
    site.desk.queue.reply(conversation, reply, "agent")
    await page.goto(
        f"/console/teach?conversation={conversation}&seq={store.read(conversation).messages[-1].seq}"
    )
    return conversation


async def test_a_reply_becomes_an_answer_once_approved(
    site, agent, brain, engine, answer_to, assert_accessible
):
    reply = f"Hi Priya, we cover reptiles. {MARKUP} The form went to priya@example.com."
    conversation = await teach_page(site, agent, brain, f"Hello, I'm Priya. {QUESTION}", reply)
    await expect(agent.get_by_label("The customer's question")).to_have_value(QUESTION)
    await expect(agent.locator("del").last).to_have_text("priya@example.com")
    await expect(agent.get_by_text("about this one customer")).to_be_visible()
    await assert_accessible(agent)
    await button(agent, "Approve as a new entry").click()
    await expect(agent.get_by_role("alert")).to_contain_text("still holds [email]")
    assert QUESTION not in stored(engine)

    await agent.get_by_label("The answer").fill(f"We cover reptiles. {MARKUP}")
    await button(agent, "Approve as a new entry").click()
    await agent.wait_for_url(f"**/conversations/{conversation}")
    async with asyncio.timeout(60):
        while not brain.ready:
            await asyncio.sleep(0.05)
    assert answer_to(brain, "can I get insurance for my pet iguana") == "do-you-insure-pet-iguanas"
    await button(agent, "Undo").click()
    await expect(agent.get_by_text("Undone.")).to_be_visible()
    assert QUESTION not in stored(engine)


async def test_a_wording_joins_a_near_entry_unless_another_has_it(site, agent, brain, engine):
    question = "locked out, my password slipped my mind"
    await teach_page(site, agent, brain, question, "Use the link on the sign-in page.")
    await agent.get_by_label("The customer's question").fill("how do I reset my password")
    await button(agent, "Approve as a new entry").click()
    await expect(agent.get_by_role("link", name="Open that entry")).to_be_visible()
    await agent.get_by_label("The customer's question").fill(f"{question} {MARKUP}")
    await agent.get_by_label("Search all entries").fill("reset password")
    await button(agent, "Add this wording").click()
    await expect(agent.get_by_text("Taught:")).to_be_visible()
    assert "How do I reset my password?" in stored(engine)[f"{question} {MARKUP}"].questions


async def test_entries_are_searched_tried_edited_and_deleted(site, agent, admin, engine, assert_accessible):
    await agent.goto("/console/knowledge")
    await agent.get_by_label("Question to try").fill(f"i forgot my password {MARKUP}")
    await button(agent, "Ask").click()
    await expect(agent.locator(".candidate").first).to_contain_text("How do I reset my password?")
    await assert_accessible(agent)
    await agent.get_by_label("Search entries").fill("RESET password")
    await button(agent, "Search").click()
    await agent.get_by_role("link", name="How do I reset my password?").click()
    await agent.wait_for_url("**/entry?id=*")
    await admin.goto(agent.url)
    for page, answer in ((admin, f"The admin's. {MARKUP}"), (agent, "The agent's.")):
        await page.get_by_label("Answer").fill(answer)
        async with page.expect_navigation():
            await button(page, "Save").click()
    await expect(agent.get_by_role("alert")).to_contain_text("changed since you opened it")
    await expect(agent.locator("[name=answer]")).to_have_value("The agent's.")
    await expect(agent.locator(".reply")).to_have_text(f"The admin's. {MARKUP}")
    await assert_accessible(agent)
    await button(agent, "Delete").click()
    await expect(agent.get_by_text("Entry deleted.")).to_be_visible()
    await button(admin, "Undo").click()
    await expect(admin.get_by_text("Cannot undo that")).to_be_visible()
    await button(agent, "Undo").click()
    await expect(agent.get_by_text("Undone.")).to_be_visible()
    assert stored(engine)["How do I reset my password?"].answer == f"The admin's. {MARKUP}"


async def test_only_an_admin_uploads_and_only_after_a_preview(admin, agent, engine, assert_accessible):
    async def choose(name, content, kind="faq"):
        await admin.goto("/console/knowledge/sources")
        await admin.locator("[name=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})
        await admin.get_by_label("It holds").select_option(kind)
        await button(admin, "Preview").click()

    await choose("news.jsonl", b'{"title": "<i>Open", "date": "2026-03-01", "text": "From Monday."}', "news")
    await expect(admin.locator(".list")).to_have_text("<i>Open 2026-03-01 From Monday.")
    await choose("pets.csv", b"name,price\nIguana,3\n")
    await expect(admin.get_by_role("alert")).to_contain_text("pets.csv:")
    await choose("<i>pets.csv", f"question,answer\n{QUESTION},Yes. {MARKUP}\nAnd cats?,\n".encode())
    await expect(admin.locator(".tally")).to_have_text("1 added 0 changed 0 unchanged 0 removed 1 skipped")
    await assert_accessible(admin)
    assert QUESTION not in stored(engine)
    await button(admin, "Add to knowledge").click()
    await button(admin, "Remove <i>pets.csv").click()
    assert stored(engine)[QUESTION].source == "uploads/<i>pets.csv"
    await assert_accessible(admin)
    await button(admin, "Remove source").click()
    await expect(admin.get_by_text("Source removed.")).to_be_visible()
    assert QUESTION not in stored(engine)

    async def status(page, path, **body):
        token = await page.locator("[name=csrf-token]").get_attribute("content")
        response = await page.request.post(
            f"/console/knowledge/{path}", headers={"X-CSRF-Token": token}, **body
        )
        return response.status

    await agent.goto("/console/knowledge/sources")
    for path in ("uploads?kind=faq&name=a.csv", "sources/remove", "undo"):
        assert await status(agent, path, form={"change": "2"}) == 403
    assert await status(admin, "uploads?kind=faq&name=a.csv", data=b"x" * (MAX_UPLOAD_BYTES + 1)) == 413


async def test_a_document_is_added_and_past_chats_are_removed(admin, engine, brain):
    def others():
        return [
            (each.kind, each.name, each.size) for each in Sources(engine, brain).all() if each.kind != "faq"
        ]

    DialogStore(engine).replace_sources({"<i>chats": read_dialogs(SHOP_FAQ.with_name("chats.jsonl"))})
    await admin.goto("/console/knowledge/sources")
    await button(admin, "Remove <i>chats").click()
    await expect(admin.get_by_role("dialog")).to_contain_text("9 dialogs. This cannot be undone")
    await button(admin, "Remove source").click()
    await expect(admin.get_by_text("Source removed.")).to_be_visible()
    assert others() == []

    await admin.locator("[name=file]").set_input_files(SHOP_FAQ.with_name("manual.md"))
    await admin.get_by_label("It holds").select_option("docs")
    await button(admin, "Preview").click()
    await expect(admin.locator(".list")).to_contain_text("Brewline K2 kettle manual")
    assert others() == []
    await button(admin, "Add to knowledge").click()
    await expect(admin.get_by_text("Uploaded: 1 added, 0 changed, 0 removed.")).to_be_visible()
    assert others() == [("docs", "uploads/manual.md", 1)]
