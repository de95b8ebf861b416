import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import create_engine, func, select

from rejoinder.bot.conversations import tables as conversation_tables
from rejoinder.knowledge.database import MIGRATIONS, metadata, open_database
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.staging import BATCH_SIZE
from rejoinder.knowledge.dialogs.store import DialogSource, DialogStore
from rejoinder.knowledge.errors import DialogFileError, UnknownNameError
from rejoinder.knowledge.export import export_dialogs
from rejoinder.knowledge.records import FaqEntry, FaqFile
from rejoinder.knowledge.store import FaqStore
from rejoinder.knowledge.tables import dialogs

DIES_MIDWAY = """
import os, pathlib, sys
from rejoinder.knowledge.database import open_database
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.store import BATCH_SIZE, DialogStore
def found():
    yield from (Dialog(str(number), (Turn("user", "a"),)) for number in range(BATCH_SIZE))
    os._exit(9)
DialogStore(open_database(pathlib.Path(sys.argv[1]))).replace_sources({"/a.csv": found()})
"""


def dialog(key, reply="Restart the print spooler and try again."):
    return Dialog(key, (Turn("user", "The printer is offline"), Turn("assistant", reply)))


def ids(store):
    return [each.id for each in store.snapshot()[1]]


def rows(engine):
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(dialogs))


@pytest.fixture
def store(engine):
    store = DialogStore(engine)
    store.replace_sources({"/a.csv": [dialog("1"), dialog("2")]})
    return store


versions = st.dictionaries(
    st.sampled_from(["1", "2", "a:1", "a:1-2", "b:1"]), st.sampled_from("xy"), max_size=4
)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["/a.csv", "/b.csv", "/old/a.csv"]), versions), max_size=7))
def test_any_run_of_changes_leaves_what_the_files_say(tmp_path_factory, changes):
    engine = open_database(tmp_path_factory.mktemp("store"))
    store, files, given_ids = DialogStore(engine), {}, {}
    for source, new in changes:
        old, revision = files.pop(source, {}), store.revision()
        if new:
            [report] = store.replace_sources(
                {source: [dialog(key, f"{source} {key} {text}") for key, text in new.items()]}
            )
            assert (report.added, report.removed) == (
                len(new.keys() - old.keys()),
                len(old.keys() - new.keys()),
            )
            assert report.unchanged == len(new.items() & old.items())
            files[source] = new
        elif old:
            assert store.remove([source]) == len(old)
        stored = {tuple(each.turns[1].text.split()): each.id for each in store.snapshot()[1]}
        assert stored.keys() == {(name, *pair) for name, file in files.items() for pair in file.items()}
        assert len(set(stored.values())) == rows(engine) == len(stored)
        assert (store.revision() == revision) == (new == old)
        before, given_ids = given_ids, {key[:2]: stored_id for key, stored_id in stored.items()}
        assert all(before.get(key, stored_id) == stored_id for key, stored_id in given_ids.items())
    engine.dispose()


def test_a_taken_id_is_qualified_and_a_copy_is_left_out(store):
    found = [dialog("1"), dialog("1"), dialog("1", "ok"), dialog("3", "I have refunded your order 48213977.")]
    [report] = store.replace_sources({"/b.csv": found})
    assert ids(store) == ["1", "2", "b:1", f"1-{found[2].digest}", "3"]
    assert (report.added, report.repeated, report.renamed) == (3, 1, 2)
    assert (report.reusable, report.personal, report.filler) == (1, 1, 1)


def test_a_long_import_is_unseen_leaves_the_lock_free_and_can_fail(store, engine):
    before = store.snapshot()

    def found():
        yield from (dialog(f"new {number}") for number in range(BATCH_SIZE + 1))
        assert rows(engine) > BATCH_SIZE and store.snapshot() == before
        with closing(sqlite3.connect(engine.url.database, timeout=0)) as server:
            server.execute("BEGIN IMMEDIATE")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.replace_sources({"/b.csv": [dialog("b")], "/a.csv": found()})
    assert (store.snapshot(), rows(engine)) == (before, 2)


def test_a_killed_import_loses_nothing_and_is_cleared_away(store, engine, settings):
    before = store.snapshot()
    assert subprocess.run([sys.executable, "-c", DIES_MIDWAY, settings.data]).returncode == 9
    assert store.snapshot() == before and not store.has("7")
    store.replace_sources({"/b.csv": [dialog("7")]})
    assert (ids(store), rows(engine)) == (["1", "2", "7"], 3)


def test_an_empty_source_does_not_wipe_the_stored_one(store):
    with pytest.raises(DialogFileError, match="no dialogs"):
        store.replace_sources({"/a.csv": []})
    assert store.sources() == [DialogSource("/a.csv", 2)]


def test_removing_is_all_or_nothing(store):
    store.replace_sources({"/old/a.csv": [dialog("3")]})
    for name, cause in (("nothing", "No dialog or source"), ("a.csv", "could be")):
        with pytest.raises(UnknownNameError, match=cause):
            store.remove(["1", name])
    assert store.remove(["1", "/a.csv"]) == 2
    assert store.remove(["3"]) == 1
    assert store.sources() == []


def test_the_faq_and_the_dialogs_have_a_revision_each(store, engine):
    faq = FaqStore(engine)
    faq_revision = faq.revision()
    store.remove(["1"])
    revision = store.revision()
    assert faq.revision() == faq_revision
    faq.replace_sources([FaqFile("faq", (FaqEntry("hours", ("When?",), "Now."),))])
    assert store.revision() == revision


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.text())
def test_an_export_reads_back_the_same(tmp_path_factory, key, text):
    path = tmp_path_factory.getbasetemp() / "export.jsonl"
    export_dialogs([dialog(key, f"Hi Priya, write to jo@example.com {text}")], path)
    imported = list(read_dialogs(path))
    export_dialogs(imported, path)
    assert list(read_dialogs(path)) == imported


def test_a_database_from_before_dialogs_opens_whole(tmp_path):
    old = create_engine(f"sqlite:///{tmp_path / 'rejoinder.db'}")
    with old.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0003")
        for values in (
            "faq_entries VALUES (1, 'hours', 'faq', NULL, '[\"When?\"]', 'Now.', NULL, '[]', 0)",
            "conversations VALUES ('c', 'hash', 'bot', 1)",
            "messages VALUES ('c', 1, 'customer', 'Hello', '[]', '[]', NULL, NULL, 0, 1)",
        ):
            connection.exec_driver_sql(f"INSERT INTO {values}")
    before = FaqStore(old).revision(), [FaqEntry("hours", ("When?",), "Now.", source="faq")]
    old.dispose()

    engine = open_database(tmp_path)
    DialogStore(engine).replace_sources({"chats": [dialog("1")]})
    assert FaqStore(engine).snapshot() == before
    with engine.connect() as connection:
        assert connection.scalar(select(conversation_tables.messages.c.text)) == "Hello"
        ours = {"include_object": lambda _, name, kind, *rest: kind != "table" or name.startswith("dialog")}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []
