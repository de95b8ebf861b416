import json

import pytest
from typer.testing import CliRunner

from rejoinder.bot.cli.main import app
from rejoinder.errors import RejoinderError

CHATS = """conversation,speaker,text
1,Priya,My printer is offline. Write to priya@example.com
1,Olaf,Restart the print spooler and try again.
2,Wen,Where is my money?
2,Olaf,I have refunded your order 48213977.
3,Ines,Anyone there?
"""


@pytest.fixture
def rejoinder(tmp_path, monkeypatch, models):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REJOINDER_DATA", str(tmp_path / "data"))
    (tmp_path / "chats.csv").write_text(CHATS)

    def run(*arguments):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_the_life_of_a_file_of_dialogs(rejoinder, tmp_path):
    added = rejoinder("add", "dialogs", "chats.csv")
    assert "2 added, 0 changed, 0 unchanged, 0 removed, 1 skipped" in added
    assert "1 reusable, 1 personal, 0 filler" in added
    assert "row 6: a conversation in which no helper answers" in added and "Assumed:" in added
    assert rejoinder("list") == f"dialogs\t{tmp_path.resolve() / 'chats.csv'}\t2 dialogs\n"
    assert not any(
        b"priya@" in path.read_bytes() for path in (tmp_path / "data").rglob("*") if path.is_file()
    )

    (tmp_path / "chats.csv").write_text(CHATS.replace("try again", "print a page"))
    assert "1 changed, 1 unchanged" in rejoinder("add", "dialogs", "chats.csv")
    assert rejoinder("remove", "2") == "Removed 1 dialog.\n"
    exported = rejoinder("export", "--dialogs")
    assert json.loads(exported)["messages"][1]["content"].endswith("print a page.")
    assert rejoinder("export") == ""

    rejoinder("export", "--dialogs", "backup.jsonl")
    rejoinder("remove", "chats.csv")
    assert "Nothing yet" in rejoinder("list")
    rejoinder("add", "dialogs", "backup.jsonl")
    assert rejoinder("export", "--dialogs") == exported


def test_one_bad_file_stops_the_whole_import(rejoinder, tmp_path):
    (tmp_path / "bad.jsonl").write_text("{")
    with pytest.raises(RejoinderError, match=r"(?s)bad\.jsonl: line 1.*Nothing was imported"):
        rejoinder("add", "dialogs", "chats.csv", "bad.jsonl")
    assert rejoinder("export", "--dialogs") == ""


def test_a_name_that_both_kinds_have_needs_a_choice(rejoinder, tmp_path):
    (tmp_path / "faq.csv").write_text("id,question,answer\n1,When are you open?,From nine to five.\n")
    rejoinder("add", "faq", "faq.csv")
    rejoinder("add", "dialogs", "chats.csv")
    for names, cause in ((["1"], "Add --faq or --dialogs"), (["2", "nothing"], "is called 'nothing'")):
        with pytest.raises(RejoinderError, match=cause):
            rejoinder("remove", *names)
    assert rejoinder("remove", "--dialogs", "1") == "Removed 1 dialog.\n"
    assert rejoinder("remove", "1", "2") == "Removed 1 entry.\nRemoved 1 dialog.\n"
