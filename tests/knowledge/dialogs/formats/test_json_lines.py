import json

import pytest

from rejoinder.knowledge.dialogs.files import read_dialogs

ASKED, TOLD = "The printer is offline", "Restart the spooler"
SCRIPT = [f"user: {ASKED}", f"assistant: {TOLD}"]
MESSAGES = [{"role": "user", "content": ASKED}, {"role": "assistant", "content": TOLD}]
CHAT = {"id": "7", "messages": MESSAGES}


def lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def chat(*messages, **more):
    return lines({"id": "7", "messages": list(messages)} | more)


@pytest.mark.parametrize(
    "content",
    [
        lines(CHAT),
        "\ufeff\r\n" + lines(CHAT).replace("\n", "\r\n\r\n"),
        lines(CHAT).encode("utf-16"),
        json.dumps([CHAT], indent=2),
        lines(CHAT).replace("The printer", "\\u001b[31mThe\xa0printer\\u001b[0m"),
        json.dumps({"conversations": [CHAT]}),
        f"```json\n{lines(CHAT)}```\n",
        lines({"Ticket ID": 7, "turns": MESSAGES}),
        chat({"speaker": "Customer", "text": ASKED}, {"author": "STAFF", "body": f"<p>{TOLD}</p>"}),
        chat({"from": "human", "value": ASKED}, {"from": "gpt", "value": TOLD}),
        chat(MESSAGES[0], {"author": {"type": "admin"}, "content": [{"type": "text", "text": TOLD}]}),
        chat({"author": "Priya", "text": ASKED}, {"author": "Olaf", "text": TOLD}),
        chat(MESSAGES[0], {"role": "bot", "content": TOLD}),
        chat(MESSAGES[1] | {"created_at": 20}, MESSAGES[0] | {"created_at": 3}),
        lines(*(each | {"conversation_id": 7, "id": number} for number, each in enumerate(MESSAGES))),
        json.dumps([each | {"conversation_id": 7} for each in MESSAGES]),
    ],
)
def test_the_usual_spellings_give_the_same_dialog(scripts, content):
    assert scripts(content) == {"7": SCRIPT}


@pytest.mark.parametrize(
    "aside",
    [
        {"role": "system"},
        {"role": "agent", "private": True},
        {"role": "agent", "public": False},
        {"role": "agent", "type": "note"},
        {"role": "agent", "content": "[Internal] He is a pain"},
        {"role": "bot"},
        {"role": "webhook"},
    ],
)
def test_only_the_helpers_public_words_become_replies(scripts, log, aside):
    assert scripts(chat(MESSAGES[0], {"content": "He is a pain"} | aside, MESSAGES[1]), log) == {"7": SCRIPT}
    assert log.skipped.total() == 1


def test_conversations_on_one_line_stay_apart(scripts):
    named = [{"author": "Priya", "text": ASKED}, {"author": "Olaf", "text": TOLD}]
    content = " ".join(json.dumps({"id": key, "messages": named}) for key in "ab")
    assert scripts(content) == {"a": SCRIPT, "b": SCRIPT}


def test_what_cannot_be_used_is_reported_with_its_line(scripts, log):
    long = [MESSAGES[0], {"role": "agent", "content": "word " * 20_000}]
    unusable = [MESSAGES[:1], MESSAGES[::-1], [], long]
    assert scripts(lines(CHAT, *({"messages": each} for each in unusable)), log) == {"7": SCRIPT}
    assert [line.partition(":")[0] for line in log.skips()] == ["line 2, line 3", "line 4", "line 5"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"id": "8", "messages": [{"role": "user", "content": "jo@example.com', "not valid JSON"),
        ('"jo@example.com"', "not an object"),
        ('{"id": "jo@example.com"}', "no list of 'messages'"),
        ('{"messages": ["jo@example.com"]}', "message 1: it is not an object"),
        ('{"messages": [{"content": "jo@example.com"}]}', "no 'role'"),
        ('{"role": "user", "content": "jo@example.com"}', "conversation_id"),
        ('{"messages": [{"role": "user", "text": "a", "private": "jo@example.com"}]}', "true or false"),
    ],
)
def test_a_bad_line_is_named_and_not_quoted(refused, bad, cause):
    message = refused(lines(CHAT) + bad + "\n" + lines(CHAT))
    assert "line 2" in message and cause in message and "example.com" not in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# Chats\n" + lines(CHAT), "line 1"),
        (" \n", "empty"),
        ("[]", "no conversation"),
        (b"\0\0\1\2\3", "encoding"),
        ("[" * 10**5, "nested"),
    ],
    ids=range(6),
)
def test_a_file_without_dialogs_is_refused(refused, content, cause):
    assert cause in refused(content)


@pytest.mark.parametrize(
    "given", ["jo@example.com", "+44 7700 900123", "wa_15550123456", "(555) 012-3456", "", None]
)
def test_an_id_that_is_a_detail_or_missing_is_made_from_the_text(scripts, given):
    assert scripts(chat(*MESSAGES, id=given)) == scripts(lines({"messages": MESSAGES}))


@pytest.mark.parametrize(
    "given", ["104233", "T-9", "2030-01-31-0001", "12345678-1234-4234-8234-123456789012"]
)
def test_an_ordinary_id_is_kept(scripts, given):
    assert list(scripts(chat(*MESSAGES, id=given))) == [given]


def test_text_and_the_names_beside_it_are_redacted(scripts):
    asked = {"role": "user", "content": "Write to jo@example.com about it"}
    told = {"role": "agent", "name": "Acme Support", "content": "The Acme app can do that for Zbyszko too"}
    text = str(scripts(chat(asked, told, customer={"name": "Zbyszko"})))
    assert "jo@" not in text and "Zbyszko" not in text and "Acme app" in text


def test_a_dialog_comes_before_the_rest_of_the_file_is_read(saved):
    dialogs = read_dialogs(saved(lines(CHAT) * 2_000 + "broken\n"))
    assert next(dialogs).id == "7"


def test_the_encoding_is_told_however_late_it_shows(scripts, refused):
    padding, late = (
        lines(CHAT) + " " * 300_000 + "\n",
        chat(MESSAGES[0], {"role": "agent", "text": "It costs £5"}),
    )
    assert scripts((padding + late).encode("cp1252"))["7"][1] == "assistant: It costs £5"
    assert "line 4" in refused((late + padding).encode() + late.encode("cp1252"))
