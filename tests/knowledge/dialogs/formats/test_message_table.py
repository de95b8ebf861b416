import csv
import io
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

HEADER = ("conversation", "role", "text", "time")
ROWS = [
    ("1", "customer", 'It says "no signal", twice', "2030-01-31 09:00"),
    ("2", "customer", "Is the café open?", "2030-01-31 09:01"),
    ("1", "agent", "Swap the cable;\nthen restart", "2030-01-31 09:02"),
    ("2", "agent", "Until five", "2030-01-31 09:03"),
]
EXPECTED = {
    "1": ['user: It says "no signal", twice', "assistant: Swap the cable;\nthen restart"],
    "2": ["user: Is the café open?", "assistant: Until five"],
}
SPELLINGS = [
    "%Y-%m-%dT%H:%M:%SZ",
    "%Y/%m/%d %H:%M",
    "%d/%m/%Y %H:%M",
    "%m/%d/%y %I:%M %p",
    "%d.%m.%Y %H:%M:%S",
    "%a %b %d %H:%M:%S +0000 %Y",
    "%B %d, %Y at %I:%M %p EST",
]


def table(*rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def spoken(*conversations):
    """A table of speakers by name alone, from lists of "name: text"."""
    rows = [(key, *line.split(": ")) for key, lines in enumerate(conversations) for line in lines]
    return table(("chat", "speaker", "text"), *rows)


def roles(script):
    return [line.partition(":")[0] for line in script]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.permutations(ROWS), st.sampled_from(",;\t|"), st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]))
def test_the_order_of_rows_and_the_way_of_saving_do_not_matter(scripts, rows, separator, encoding):
    content = table(
        ["Chat export"],
        [],
        ("Ticket ID", "Author Type", "Body", "Created At"),
        *rows,
        [""] * 4,
        separator=separator,
    )
    assert scripts(content.encode(encoding)) == EXPECTED


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.datetimes(datetime(2001, 1, 1), datetime(2040, 1, 1)),
    st.permutations(range(4)),
    st.sampled_from(SPELLINGS),
)
def test_times_order_messages_however_they_are_spelt(scripts, start, order, spelling):
    start = start.replace(day=27)
    rows = [
        (
            "1",
            ("customer", "agent")[step % 2],
            f"step {step}",
            (start + timedelta(hours=50 * step)).strftime(spelling),
        )
        for step in order
    ]
    assert [line[-1] for line in scripts(table(HEADER, *rows))["1"]] == list("0123")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("9", "10"),
        ("1900000000", "1900000000.5"),
        ("23:59", "00:01"),
        ("2030-01-01T10:00+02:00", "2030-01-01T09:00Z"),
    ],
)
def test_counts_clock_times_and_zones(scripts, earlier, later):
    content = table(HEADER, ("1", "agent", "second", later), ("1", "customer", "first", earlier))
    assert scripts(content) == {"1": ["user: first", "assistant: second"]}


def test_a_newest_first_file_keeps_the_order_within_a_minute(scripts):
    rows = [("1", "agent", "c", "09:05"), ("1", "customer", "b", "09:00"), ("1", "customer", "a", "09:00")]
    assert scripts(table(HEADER, *rows)) == {"1": ["user: a\nb", "assistant: c"]}


def test_date_and_time_may_have_a_column_each(scripts):
    rows = [
        ("1", "agent", "second", "08:00", "2030-02-01"),
        ("1", "customer", "first", "09:00", "2030-01-31"),
    ]
    assert scripts(table((*HEADER, "date"), *rows)) == {"1": ["user: first", "assistant: second"]}


def test_dates_that_could_give_either_order_are_refused(refused):
    rows = [("1", "agent", "a", date) for date in ("02/03/2030", "01/04/2030", "05/05/2030", "03/02/2030")]
    assert "the day or the month first" in refused(table(HEADER, *rows))


def test_sheets_that_count_from_one_do_not_mix(saved, scripts, log):
    dated = [(int(row[0]), *row[1:3], datetime.fromisoformat(row[3])) for row in ROWS[::-1]]
    assert scripts(workbook([["Notes"]], [HEADER, *dated]), log) == EXPECTED
    assert log.skips() == ["sheet 2: a sheet with no header of messages"]
    other = [("1", "customer", "Do you ship?", ""), ("1", "agent", "To Europe", "")]
    assert scripts(workbook([HEADER, *ROWS], [HEADER, *other]))["1"] == [
        "user: Do you ship?",
        "assistant: To Europe",
    ]


def test_quotes_in_a_plain_tab_separated_file_are_text(scripts):
    content = 'chat\trole\ttext\n1\tuser\t"Error 5\n1\tagent\t"Retry" helps\n'
    assert scripts(content) == {"1": ['user: "Error 5', 'assistant: "Retry" helps']}


@pytest.mark.parametrize(
    ("columns", "customer", "helper"),
    [
        (["speaker"], ["Visitor 4711"], ["Agent Olaf"]),
        (["speaker"], ["Priya"], ["Customer Support"]),
        (["speaker"], ["customer"], ["Olaf"]),
        (["inbound"], ["True"], ["False"]),
        (["sender_type", "message_type"], ["Contact", "incoming"], ["User", "outgoing"]),
    ],
)
def test_signs_of_a_side_count_even_when_the_helper_opens(scripts, columns, customer, helper):
    rows = [("1", "Good morning", *helper), ("1", "It is slow", *customer), ("1", "Clear the cache", *helper)]
    assert roles(scripts(table(("chat", "text", *columns), *rows))["1"]) == ["assistant", "user", "assistant"]


def test_a_name_in_many_conversations_is_the_helper(scripts, log):
    chats = [
        ["Olaf: Good morning", f"{name}: It is slow", "olaf: Clear the cache"]
        for name in ("Priya", "Wen", "Ines")
    ]
    assert [roles(each) for each in scripts(spoken(*chats), log).values()] == [
        ["assistant", "user", "assistant"]
    ] * 3
    assert ["many conversations" in note for note in log.notes] == [True]


def test_a_customer_who_comes_back_is_still_the_customer(scripts):
    pairs = [("Priya", "Olaf"), ("Priya", "Olaf"), ("Priya", "Ines"), ("Wen", "Olaf"), ("Ravi", "Olaf")]
    chats = [[f"{asker}: It is slow", f"{helper}: Clear the cache"] for asker, helper in pairs]
    assert [roles(each) for each in scripts(spoken(*chats)).values()] == [["user", "assistant"]] * 5


def test_in_a_lone_conversation_the_opener_is_the_customer_unless_they_offer_help(scripts, log):
    rest = ["Priya: It is slow", "Olaf: Clear the cache"]
    assert roles(scripts(spoken(rest), log)["0"]) == ["user", "assistant"]
    assert log.notes == {"the customer is whoever speaks first": 1}
    assert roles(scripts(spoken(["Olaf: How can I help?", *rest]))["0"]) == ["assistant", "user", "assistant"]


def test_notes_and_stray_rows_are_reported(scripts, log):
    stray = [
        ("1", "agent", "Fraud?", "", "yes"),
        ("1", "System", "Closed"),
        ("", "", "Total"),
        ("NaN", "agent", "Yes"),
        ("2", "agent", ""),
    ]
    assert scripts(table((*HEADER, "Private"), *ROWS, *stray), log) == EXPECTED
    assert list(log.skipped.values()) == [2, 2, 1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("chat,role,text\n1,user,Hello,jo@example.com\n", "row 2: it has more cells"),
        ('chat,role,text\n1,user,"jo@example.com\n1,agent,Yes\n', "row 2: a quote opens"),
        ("chat,role,text,time\n1,user,Hi,jo@example.com\n", "row 2: its time cannot be read"),
        ("role,text\nuser,jo@example.com\n", "row 1 has no conversation column"),
        ("1,user,jo@example.com\n", "no row is a header"),
        (b"PK\3\4jo@example.com", "not a readable Excel workbook"),
    ],
)
def test_a_refusal_names_the_place_and_quotes_nothing(refused, content, cause):
    message = refused(content)
    assert cause in message and "example.com" not in message
