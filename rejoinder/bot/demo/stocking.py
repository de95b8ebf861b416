"""Stores the sample shop's knowledge."""

from dataclasses import replace

from sqlalchemy import Engine

from rejoinder.bot.demo import SHOP_FAQ
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.store import DialogStore
from rejoinder.knowledge.documents.files import read_file
from rejoinder.knowledge.documents.store import DocumentStore
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.store import FaqStore


def stock_the_shop(engine: Engine) -> None:
    FaqStore(engine).replace_sources([replace(read_faq(SHOP_FAQ), source="sample shop")])
    DialogStore(engine).replace_sources({"sample chats": read_dialogs(SHOP_FAQ.with_name("chats.jsonl"))})
    documents = DocumentStore(engine)
    documents.replace_source("sample manual", "docs", read_file(SHOP_FAQ.with_name("manual.md")).documents)
    documents.replace_source("sample news", "news", read_file(SHOP_FAQ.with_name("news.jsonl")).documents)
