"""What the knowledge and teach pages share."""

import asyncio
from contextlib import suppress
from urllib.parse import quote

from aiohttp import web
from markupsafe import Markup

from rejoinder.bot.decision import Decision, Message
from rejoinder.bot.teaching.catalogue import Catalogue
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError
from rejoinder.errors import RejoinderError
from rejoinder.knowledge.editing import FaqEditor
from rejoinder.knowledge.errors import EditError, StaleEditError, TakenWordingError
from rejoinder.knowledge.history import History
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.words import wording

KNOWLEDGE = "/console/knowledge"
PAGE_SIZE = 25


class Bench:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.store = FaqStore(console.engine)
        self.catalogue = Catalogue(self.store)
        self.editor = FaqEditor(console.engine, wording)
        self.history = History(console.engine)

    async def try_question(self, text: str) -> Decision:
        """Behind the real gate, but nothing is stored, and the watch for drift is not told."""
        brain, limit = self.console.brain, self.console.settings.max_message_length
        if len(text) > limit:
            raise RequestError(f"The question has {len(text):,} characters; the limit is {limit:,}.")
        await self.console.desk.answerer.require_loaded()
        [inquiry] = await asyncio.to_thread(brain.begin, [[Message("user", text)]], brain.standing().gate)
        return await inquiry.finish_async()

    def expect_new_entry(self) -> None:
        def load() -> None:
            with suppress(RejoinderError):  # The refresher reports it, if the model does come to be needed.
                self.console.brain.snapshots.expect_new_entry()

        asyncio.get_running_loop().run_in_executor(None, load)

    def done(
        self, request: web.Request, text: str, change: int | None, location: str = "", conversation: str = ""
    ) -> web.Response:
        """Goes on to the conversation or the location, with a confirmation and a button to undo it."""
        context = {"text": text, "change": change, "conversation": conversation}
        notice = Markup(self.console.render(request, "knowledge/done.html", **context).text)
        return self.console.redirect(request, location or conversation_page(conversation), notice)

    def form(
        self, request: web.Request, template: str, error: EditError | None, **context: object
    ) -> web.Response:
        page = self.console.render(request, template, error=error, **context)
        if error:
            page.set_status(409 if isinstance(error, StaleEditError | TakenWordingError) else 400)
        return page


def conversation_page(conversation_id: str) -> str:
    return f"/console/conversations/{quote(conversation_id, safe='')}"


def whole_number(text: str | None, name: str) -> int:
    if not (text and text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise RequestError(f"{name} must be a whole number from 1.")
    return int(text)
