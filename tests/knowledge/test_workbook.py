import datetime
import io
import zipfile

from openpyxl import Workbook

from rejoinder.knowledge.database import open_database
from rejoinder.knowledge.records import FollowUp
from rejoinder.knowledge.store import FaqStore


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_numbers_and_dates_become_text_under_a_title(read):
    rows = [(1, "Days?", 30), (2.0, 404, 4.1), (3, "When?", datetime.date(2030, 1, 2))]
    file = read("faq.xlsx", saved(workbook(FAQ=[("Our FAQ",), (), ("ID", "Question", "Answer"), *rows])))
    assert [(entry.id, entry.questions[0], entry.answer) for entry in file.entries] == [
        ("1", "Days?", "30"),
        ("2", "404", "4.1"),
        ("3", "When?", "2030-01-02"),
    ]


def test_every_visible_faq_sheet_is_read_and_may_count_from_one(read, tmp_path):
    header = ("id", "q", "a", "follow_ups")
    book = workbook(
        Notes=[("Read me",)],
        Shop=[header, (1, "Open?", "Yes")],
        Bank=[header, (1, "Fee?", "Five"), (2, "Pay?", "Card", '[{"text": "Fee", "id": 1}]')],
        Draft=[header, (9, "Secret?", "Soon")],
    )
    book["Draft"].sheet_state = "hidden"
    file = read("faq.xlsx", saved(book))
    [report] = FaqStore(open_database(tmp_path)).replace_sources([file])
    assert (report.added, report.qualified) == (("1", "bank:1", "2"), (("1", "bank:1"),))
    assert file.entries[2].follow_ups == (FollowUp("Fee", "bank:1"),)
    assert [item.place for item in report.skipped] == ["sheet 'Notes'", "sheet 'Draft'"]


def test_merged_answers_and_hyperlinks(read):
    book = workbook(FAQ=[("q", "a", "link"), ("Cost?", "Five", "More"), ("Price?",), ("Form?", "Use this")])
    book["FAQ"].merge_cells("B2:B3")
    book["FAQ"]["C2"].hyperlink = "https://example.com/fees"
    book["FAQ"]["B4"].hyperlink = "https://example.com/form"
    cost, form = read("faq.xlsx", saved(book)).entries
    assert (cost.questions, cost.link) == (("Cost?", "Price?"), "https://example.com/fees")
    assert form.answer == "Use this\n\n<https://example.com/form>"


def test_a_percentage_is_not_passed_off_as_a_fraction(refusal):
    book = workbook(FAQ=[("q", "a"), ("Tax?", 0.2)])
    book["FAQ"]["B2"].number_format = "0%"
    assert "row 2: the answer is the number 0.2" in refusal("faq.xlsx", saved(book))


def test_a_stray_far_cell_is_refused_before_loading(refusal):
    book = workbook(FAQ=[("q", "a"), ("Open?", "Yes")])
    book["FAQ"]["ZZ20000"] = "stray"
    assert "column ZZ and row 20,000" in refusal("faq.xlsx", saved(book))


def test_a_workbook_that_unpacks_too_far_is_refused(refusal):
    data = io.BytesIO(saved(workbook(FAQ=[("q", "a"), ("Open?", "Yes")])))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("xl/padding.xml", "w") as member:
            for _ in range(201):
                member.write(bytes(1_000_000))
        assert archive.getinfo("xl/padding.xml").compress_size < 2_000_000
    assert "unpacks to more" in refusal("faq.xlsx", data.getvalue())


def test_files_that_are_no_faq_workbook(refusal):
    prices = saved(workbook(Prices=[("item", "price")]))
    assert "'item', 'price'" in refusal("faq.xlsx", prices)
    assert "not a readable Excel" in refusal("faq.xlsx", prices[:500])
    assert "rename it to .xlsx" in refusal("faq.csv", prices)
