from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rejoinder.knowledge.editing import FaqEditor, version_of
from rejoinder.knowledge.errors import EditError, StaleEditError, TakenWordingError
from rejoinder.knowledge.export import export_faq
from rejoinder.knowledge.history import History
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.records import FaqEntry, FaqFile, FollowUp
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.words import wording

HOURS = FaqEntry("hours", ("When are you open?", "Opening times"), "Nine to five.")
RETURNS = FaqEntry("returns", ("Can I return it?",), "Yes.", follow_ups=(FollowUp("When?", "hours"),))


class Faq:
    def __init__(self, engine):
        self.store, self.editor, self.history = FaqStore(engine), FaqEditor(engine, wording), History(engine)
        self.add(HOURS, RETURNS)

    @property
    def entries(self):
        return {entry.id: entry for entry in self.store.snapshot()[1]}

    def add(self, *entries, generated=()):
        return self.store.replace_sources([FaqFile("faq.csv", entries, (), frozenset(generated))])[0]

    def edit(self, key, **changes):
        old = self.entries[key]
        new = replace(old, **changes)
        return self.editor.edit("agent", key, version_of(old), new.questions, new.answer, new.link or "")

    def delete(self, key):
        return self.editor.delete("agent", key, version_of(self.entries[key]))

    def undo_latest(self):
        self.history.undo(self.history.latest(1, undone_by=None)[0].number, "admin")


@pytest.fixture
def faq(engine):
    return Faq(engine)


def test_changes_are_recorded_and_undone_in_turn(faq):
    start = faq.store.snapshot()[1]
    faq.editor.create("agent", ["Do you wrap gifts?", " do you wrap  gifts", ""], "We do.\r\nFree.")
    faq.editor.add_phrasing("admin", "hours", "Open on Sunday?")
    faq.edit("hours", answer="Ten to six.")
    assert faq.entries["do-you-wrap-gifts"].questions == ("Do you wrap gifts?",)
    assert faq.entries["do-you-wrap-gifts"].answer == "We do.\nFree."
    faq.delete("hours")
    assert faq.entries["returns"].follow_ups == ()
    assert [(each.action, each.staff, each.detail) for each in faq.history.latest(3)] == [
        ("deleted", "agent", ""),
        ("edited", "agent", "Answer: Ten to six."),
        ("phrased", "admin", "Open on Sunday?"),
    ]
    for _ in range(4):
        faq.undo_latest()
    assert faq.store.snapshot()[1] == start
    assert "gifts" not in repr(faq.history.latest(9))
    with pytest.raises(EditError, match="admin has already undone"):
        faq.history.undo(1, "agent")


def test_undo_refuses_once_the_entry_has_changed(faq):
    first = faq.edit("hours", answer="Ten to six.")
    faq.editor.add_phrasing("agent", "hours", "Open on Sunday?")
    with pytest.raises(StaleEditError, match="'When are you open\\?' has changed since"):
        faq.history.undo(first, "agent")
    assert faq.entries["hours"].answer == "Ten to six."


def test_undo_never_leaves_a_follow_up_that_leads_nowhere(faq):
    first = faq.delete("returns")
    faq.delete("hours")
    with pytest.raises(StaleEditError, match="would lead to an entry that is gone"):
        faq.history.undo(first, "agent")


def test_a_stale_form_overwrites_nothing(faq):
    version = version_of(faq.entries["hours"])
    faq.edit("hours", answer="Ten to six.")
    with pytest.raises(StaleEditError):
        faq.editor.edit("other", "hours", version, HOURS.questions, "Never.")
    with pytest.raises(StaleEditError):
        faq.editor.delete("other", "hours", version)
    assert faq.entries["hours"].answer == "Ten to six."


@pytest.mark.parametrize(
    ("question", "answer", "link", "cause"),
    [
        ("Who?", "Write to [email].", "", r"answer still holds \[email\]"),
        ("Who?", "Ask [Na\u200bme](our manager).", "", r"answer still holds \[name\]"),
        ("Is [name] in?", "Yes.", "", r"question still holds \[name\]"),
        (" ? ", "Yes.", "", "Write the question"),
        ("Who?", " ", "", "Write the answer"),
        ("x" * 2001, "Yes.", "", "the limit is 2,000"),
        ("Who?", "Us.", "javascript:alert(1)", "not an http"),
    ],
)
def test_bad_entries_are_refused(faq, question, answer, link, cause):
    with pytest.raises(EditError, match=cause):
        faq.editor.create("agent", [question], answer, link)
    assert faq.history.latest(1) == []


def test_a_link_called_email_is_no_placeholder(faq):
    assert faq.editor.create("agent", ["Who?"], "Send an [email](mailto:help@example.com).")


def test_a_wording_has_one_entry(faq):
    for entry_id in ("hours", "returns"):
        with pytest.raises(TakenWordingError) as caught:
            faq.editor.add_phrasing("agent", entry_id, "OPENING TIMES!")
        assert caught.value.entry_id == "hours"


@pytest.mark.parametrize("generated", [(), ("hours", "returns")])
def test_the_same_file_again_changes_nothing(faq, generated):
    faq.edit("returns", questions=("Refunds",), answer="Within a month.")
    faq.delete("hours")
    before = faq.store.snapshot()
    report = faq.add(HOURS, RETURNS, generated=generated)
    assert faq.store.snapshot() == before
    assert report.kept == (("hours", "stays deleted"), ("returns", "keeps staff's phrasings and answer"))
    assert (report.added, report.changed, report.unchanged) == ((), (), ("returns",))


def test_the_files_changes_join_staffs(faq):
    faq.edit("hours", questions=("When are you open?", "Open on Sunday?"))
    report = faq.add(replace(HOURS, questions=(*HOURS.questions, "Hours"), answer="Eight to four."), RETURNS)
    assert faq.entries["hours"].questions == ("When are you open?", "Hours", "Open on Sunday?")
    assert faq.entries["hours"].answer == "Eight to four."
    assert (report.changed, report.overruled) == (("hours",), ())


@pytest.mark.parametrize(
    ("staffs", "files", "note"),
    [
        ("Maybe.", "No.", "has the file's new answer in place of staff's"),
        (None, "No.", "is back, because the file changed its answer"),
        ("Maybe.", None, "is removed, with staff's changes"),
    ],
)
def test_the_file_wins_a_conflict_until_that_is_undone(faq, staffs, files, note):
    def answer():
        return faq.entries["returns"].answer if "returns" in faq.entries else None

    faq.edit("returns", answer=staffs) if staffs else faq.delete("returns")
    file = [HOURS, replace(RETURNS, answer=files)] if files else [HOURS]
    assert faq.add(*file).overruled == (("returns", note),)
    assert answer() == files
    faq.undo_latest()
    assert faq.add(*file).overruled == ()
    assert answer() == staffs


def test_an_export_holds_it_all_and_comes_back_without_copies(faq, tmp_path):
    faq.editor.create("agent", ["Do you wrap gifts?"], "We do.")
    faq.editor.add_phrasing("agent", "hours", "Open on Sunday?")
    export_faq(faq.store.snapshot()[1], tmp_path / "faq.csv")
    faq.editor.add_phrasing("agent", "do-you-wrap-gifts", "Gift wrap")
    report = faq.add(*read_faq(tmp_path / "faq.csv").entries)
    assert report.unchanged == ("hours", "returns", "do-you-wrap-gifts")
    assert report.kept == (("do-you-wrap-gifts", "keeps staff's phrasings"),)
    assert [each.source for each in faq.store.sources()] == ["faq.csv"]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".json", ".jsonl", ".yaml"])
def test_an_export_says_which_wordings_were_taught(faq, tmp_path, suffix):
    faq.editor.add_phrasing("agent", "hours", "=Open on Sunday?")
    export_faq(faq.store.snapshot()[1], tmp_path / f"faq{suffix}")
    file = read_faq(tmp_path / f"faq{suffix}")
    assert ([entry.taught for entry in file.entries], file.skipped) == ([("=Open on Sunday?",), ()], ())


def test_an_upload_does_what_its_preview_showed_or_nothing(faq):
    before = faq.store.snapshot()
    file = FaqFile("faq.csv", (replace(HOURS, answer="Always."), FaqEntry("new", ("New?",), "Yes.")))
    report, _ = faq.store.preview(file)
    assert report.counts == "1 added, 1 changed, 0 unchanged, 1 removed, 0 skipped"
    assert faq.store.snapshot() == before
    faq.edit("hours", answer="Ten to six.")
    with pytest.raises(StaleEditError):
        faq.store.upload("admin", file, report)
    faq.undo_latest()
    faq.store.upload("admin", file, report)
    assert list(faq.entries) == ["hours", "new"]
    faq.undo_latest()
    assert faq.entries == {entry.id: entry for entry in before[1]}


def test_the_command_lines_remove_forgets_staffs_work(faq):
    faq.editor.add_phrasing("agent", "returns", "Refunds")
    faq.delete("hours")
    assert faq.store.remove(["faq.csv"]) == 1
    assert faq.history.latest(9) == []
    assert faq.add(HOURS, RETURNS).added == ("hours", "returns")


def test_removing_one_entry_leaves_the_undo_of_the_others(faq):
    faq.edit("hours", answer="Ten to six.")
    file = FaqFile("faq.csv", (FaqEntry("new", ("New?",), "Secret."), FaqEntry("newer", ("Newer?",), "Yes.")))
    upload = faq.store.upload("admin", file, faq.store.preview(file)[0])
    faq.store.remove(["new"])
    faq.history.undo(upload, "admin")
    assert sorted(faq.entries) == ["hours", "returns"]
    assert faq.entries["hours"].answer == "Ten to six."


def test_a_file_never_makes_a_title_of_a_customers_wording(faq):
    faq.edit("hours", questions=("When are you open?",))
    faq.editor.add_phrasing("agent", "hours", "u lot open 2day")
    faq.add(replace(HOURS, questions=("Opening times",)), RETURNS)
    assert faq.entries["hours"].questions == ("Opening times", "u lot open 2day")
    assert faq.entries["hours"].taught == ("u lot open 2day",)


def test_undoing_an_overruling_spares_the_file_that_took_the_id(faq):
    faq.edit("returns", answer="Maybe.")
    moved = FaqEntry("returns", ("Can I return it?",), "Within a month.")
    faq.store.replace_sources([FaqFile("faq.csv", (HOURS,)), FaqFile("returns.csv", (moved,))])
    faq.undo_latest()
    assert {(each.source, each.answer) for each in faq.entries.values()} == {
        ("faq.csv", "Nine to five."),
        ("returns.csv", "Within a month."),
        ("console", "Maybe."),
    }


STEPS = st.tuples(
    st.sampled_from(["create", "phrase", "edit", "delete", "upload", "withdraw"]), st.integers(0, 5)
)


@settings(
    max_examples=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(steps=st.lists(STEPS, max_size=6))
def test_any_changes_outlast_the_file_and_can_be_undone(faq, steps):
    start, file = faq.entries, FaqFile("faq.csv", (HOURS, RETURNS))
    for turn, (step, pick) in enumerate(steps):
        keys = list(faq.entries)
        if step == "create" or not keys:
            faq.editor.create("agent", [f"Question {turn}"], "An answer.")
        elif step == "phrase":
            faq.editor.add_phrasing("agent", keys[pick % len(keys)], f"Wording {turn}")
        elif step == "edit":
            faq.edit(keys[pick % len(keys)], answer=f"Answer {turn}")
        elif step == "delete":
            faq.delete(keys[pick % len(keys)])
        elif step == "upload":
            file = FaqFile("faq.csv", (replace(HOURS, answer=f"File {pick}"), RETURNS)[: 1 + pick % 2])
            faq.store.upload("admin", file, faq.store.preview(file)[0])
        else:
            faq.store.withdraw("admin", "faq.csv")
            file = None
        assert file is None or faq.store.preview(file)[1] == list(faq.entries.values())
    while faq.history.latest(1, undone_by=None):
        faq.undo_latest()
    assert faq.entries == start
