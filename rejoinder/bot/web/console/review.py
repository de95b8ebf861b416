"""Staff judge the decisions that they are dealt."""

import asyncio
from typing import get_args

from aiohttp import web

from rejoinder.bot.budget.evidence import OPEN_GATE
from rejoinder.bot.conversations.write_thread import to_write_thread
from rejoinder.bot.reviews.cases import Case
from rejoinder.bot.reviews.dealer import Dealer, NotYoursError, Verdict
from rejoinder.bot.reviews.drawing import RECENT_DAYS
from rejoinder.bot.skills.faq import skill as faq
from rejoinder.bot.teaching.catalogue import Catalogue
from rejoinder.bot.web.console.shell import Console
from rejoinder.bot.web.responses import RequestError
from rejoinder.bot.web.staff_cookie import read_form
from rejoinder.knowledge.records import FaqEntry
from rejoinder.knowledge.store import FaqStore

_PAGE = "/console/review"
_ONE = _PAGE + "/{decision:[0-9]{1,18}}"
_MOST_ENTRIES = 9  # One for each number key.
_VERDICTS: dict[str, Verdict] = {each: each for each in get_args(Verdict)}


def routes(console: Console) -> web.RouteTableDef:
    table = web.RouteTableDef()
    dealer, catalogue = Dealer(console.engine), Catalogue(FaqStore(console.engine))

    def entries_for(case: Case) -> dict[str, object]:
        """Today's candidates join those of the time. In the alphabet's order, to hide the bot's."""
        entries, [today] = catalogue.by_id(), console.brain.decide([case.transcript], OPEN_GATE)
        sent = case.entry_sent(entries)
        ids = dict.fromkeys(
            each.id for each in (*today.candidates, *case.candidates) if each.skill == faq.NAME
        )
        likely = [entries[each] for each in ids if each in entries and each != sent][:_MOST_ENTRIES]
        return {"sent": sent, "entries": sorted(likely, key=_title), "has_faq": bool(entries)}

    def judge(reviewer: str, decision_id: int, form: dict[str, str], offered: list[object]) -> None:
        case, entries = dealer.held(reviewer, decision_id), catalogue.by_id()
        verdict, expected = _VERDICTS.get(form.get("verdict", "")), form.get("entry") or None
        allowed = ("right", "wrong") if case.action == "answer" else ("labelled",)
        if verdict == "skipped":
            return dealer.judge(reviewer, decision_id, verdict)
        if verdict is None or verdict not in allowed:
            raise RequestError(f"verdict: must be {', '.join(allowed)} or skipped.")
        sent = case.entry_sent(entries)
        if verdict == "right" and sent:
            expected = sent
        elif expected and expected not in entries:
            raise RequestError("That entry is no longer in the FAQ. Go back and choose again.", 409)
        elif expected and expected == sent:
            raise RequestError("That is the entry that was sent. Go back and mark the answer right.")
        seen = [each for each in (sent, *offered) if isinstance(each, str) and each in entries]
        return dealer.judge(reviewer, decision_id, verdict, expected, seen)

    @table.get(_PAGE)
    async def deal(request: web.Request) -> web.Response:
        await console.desk.answerer.require_loaded()
        reviewer = console.staff(request).name
        case = await to_write_thread(dealer.deal, reviewer)
        entries = await asyncio.to_thread(entries_for, case) if case else {}
        progress = await asyncio.to_thread(dealer.progress, reviewer)
        return console.render(
            request, "review/page.html", case=case, progress=progress, days=RECENT_DAYS, **entries
        )

    @table.get(f"{_PAGE}/entries")
    async def search(request: web.Request) -> web.Response:
        found = await asyncio.to_thread(catalogue.search, request.query.get("q", ""))
        others = [each for each in found if each.id != request.query.get("sent")]
        return console.render(request, "review/entries.html", entries=others[:_MOST_ENTRIES])

    @table.post(_ONE)
    async def give_verdict(request: web.Request) -> web.Response:
        form = await read_form(request)
        offered: list[object] = list((await request.post()).getall("offered", []))
        try:
            await to_write_thread(judge, *_who_and_which(console, request), form, offered)
        except NotYoursError as error:
            return console.redirect(request, _PAGE, str(error), "warning")
        return console.redirect(request, _PAGE)

    @table.post(f"{_ONE}/undo")
    async def undo(request: web.Request) -> web.Response:
        try:
            await to_write_thread(dealer.undo, *_who_and_which(console, request))
        except NotYoursError as error:
            return console.redirect(request, _PAGE, str(error), "warning")
        return console.redirect(request, _PAGE, "Your verdict on this one is taken back.")

    return table


def _who_and_which(console: Console, request: web.Request) -> tuple[str, int]:
    return console.staff(request).name, int(request.match_info["decision"])


def _title(entry: FaqEntry) -> str:
    return entry.questions[0].casefold()
