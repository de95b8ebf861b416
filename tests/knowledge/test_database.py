import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import delete

from rejoinder.knowledge.database import MIGRATIONS, metadata, open_database, writing
from rejoinder.knowledge.errors import StorageError
from rejoinder.knowledge.store import FaqStore
from rejoinder.knowledge.tables import faq_revision

OPEN = """
import sys, pathlib
from rejoinder.knowledge.database import open_database
from rejoinder.knowledge.store import FaqStore
print(FaqStore(open_database(pathlib.Path(sys.argv[1]))).revision(), "alembic" in sys.modules)
"""


def open_in_processes(folder, count):
    command = [sys.executable, "-c", OPEN, str(folder)]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(count)]
    return [process.communicate(timeout=60)[0].split() for process in processes]


def test_a_new_database_is_private_and_durable(tmp_path):
    folder = tmp_path / "what? 100% odd"
    with open_database(folder).connect() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys", "secure_delete")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == ["wal", 2, 1, 1]
    assert folder.stat().st_mode & 0o777 == 0o700
    assert (folder / "rejoinder.db").stat().st_mode & 0o777 == 0o600


def test_processes_that_start_together_migrate_once(tmp_path):
    revisions, migrated = zip(*open_in_processes(tmp_path, 3), strict=True)
    assert len(set(revisions)) == 1
    assert sorted(migrated) == ["False", "False", "True"]


def test_migrations_are_named_after_their_revision_and_in_order():
    scripts = list(ScriptDirectory(str(MIGRATIONS)).walk_revisions())[::-1]
    names = sorted(path.name for path in MIGRATIONS.glob("versions/*.py"))
    assert [script.revision for script in scripts] == [name.partition("_")[0] for name in names]


def test_migrations_build_the_declared_tables(tmp_path):
    def is_ours(_object, name, kind, *_):
        return kind != "table" or name.startswith("faq_")

    with open_database(tmp_path).connect() as connection:
        context = MigrationContext.configure(connection, opts={"include_object": is_ours})
        assert compare_metadata(context, metadata) == []


def test_a_database_from_a_newer_version_is_refused(tmp_path):
    with writing(open_database(tmp_path)) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer version"):
        open_database(tmp_path)


def test_a_damaged_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "rejoinder.db").write_text("not a database" * 100)
    with pytest.raises(StorageError, match=r"rejoinder\.db: file is not a database"):
        open_database(tmp_path)
    assert (tmp_path / "rejoinder.db").read_text() == "not a database" * 100


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="Not a directory"):
        open_database(tmp_path / "file" / "data")


def test_writing_locks_at_once_lets_readers_in_and_rolls_back(tmp_path):
    engine = open_database(tmp_path)
    revision = FaqStore(engine).revision()
    with pytest.raises(KeyboardInterrupt), writing(engine) as connection:
        other = sqlite3.connect(tmp_path / "rejoinder.db", timeout=0)
        with closing(other), pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")
        connection.execute(delete(faq_revision))
        assert FaqStore(engine).revision() == revision
        raise KeyboardInterrupt
    assert FaqStore(engine).revision() == revision
