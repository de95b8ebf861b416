"""From a handoff to its end, with the sample shop's real bot."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from rejoinder.bot import markup
from rejoinder.bot.conversations.errors import ClaimedError, StatusConflictError, TooManyMessagesError
from rejoinder.bot.conversations.tables import decisions, handoff_history
from rejoinder.bot.email_addresses import BadAddressError
from rejoinder.bot.staff.accounts import Accounts

KNOWN = "How do I reset my password?"
UNKNOWN = "How long do I boil an egg?"
PERSON = "I want to talk to a person"
EVENINGS = {"timezone": "Europe/Berlin", "mon": "18:00-22:00"}
SMTP = {"host": "127.0.0.1", "sender": "help@example.com"}
BACK = "Our team is away right now, and will be back on Monday 04 January at 18:00 (Europe/Berlin)."


@pytest.fixture
def office(office_with, brain):
    return office_with(brain)


def test_while_waiting_it_replies_to_everything_and_marks_its_repeats(office):
    answer = office.say(KNOWN)
    assert office.say(PERSON) == [office.replies.person]
    lines = (UNKNOWN, "Who won the cup in 1966?", "How tall is a giraffe?", KNOWN)
    assert [office.say(line) for line in lines] == [*[[office.replies.still_waiting]] * 3, answer]
    assert office.status == "waiting"
    assert [each.seq for each in office.read().messages if each.repeated] == [8, 10]


def test_the_wait_is_cancelled_in_words_or_by_the_button(office):
    assert office.say("never mind") == [office.replies.acknowledgement]
    office.say(PERSON)
    office.say("Cancel my order")
    assert office.status == "waiting"
    assert (office.say("Never mind, thanks!"), office.status) == ([office.replies.cancelled], "bot")
    office.store.ask_for_person(office.id)
    assert [each.text for each in office.store.cancel_wait(office.id).messages] == [office.replies.cancelled]
    assert office.rows(handoff_history, "outcome") == [("cancelled",), ("cancelled",)]


def test_the_button_passes_on_the_last_question_and_its_candidates(office):
    office.say(KNOWN)
    office.say("thanks")
    assert office.store.ask_for_person(office.id).status == "waiting"
    assert office.store.ask_for_person(office.id).messages == ()
    assert (office.handoff.reason, office.handoff.question) == ("asked_for_person", KNOWN)
    assert "reset-password" in [each.id for each in office.handoff.suggestions]


def test_buttons_are_rate_limited(office_with):
    office = office_with(messages_per_minute=2)
    office.store.ask_for_person(office.id)
    office.store.cancel_wait(office.id)
    with pytest.raises(TooManyMessagesError):
        office.store.ask_for_person(office.id)


def test_a_complaint_hands_off_the_failed_question_with_the_failed_answer_last(office):
    question = "i forgot the password for my account, what now"
    [answer] = office.say(question)
    assert office.say("That didn't help") == [office.replies.unhelpful]
    assert (office.handoff.reason, office.handoff.question) == ("unhelpful", question)
    assert office.handoff.suggestions[-1].text == answer
    assert office.read().messages[1].helpful is False


def test_a_thumbs_down_on_the_latest_answer_hands_off_and_can_be_taken_back(office):
    office.say(KNOWN)
    assert office.store.rate(office.id, 2, False).status == "waiting"
    assert (office.handoff.reason, office.handoff.question) == ("thumbs_down", KNOWN)
    assert office.store.rate(office.id, 2, True).status == "bot"
    assert office.rows(decisions, "helpful") == [(True,)]


def test_a_thumbs_down_on_an_older_answer_is_only_recorded(office):
    for text in (KNOWN, "hello", "Where is my parcel?"):
        office.say(text)
    assert office.store.rate(office.id, 2, False).status == "bot"
    rateable = [(each.seq, each.helpful) for each in office.read().messages if each.rateable]
    assert rateable == [(2, False), (6, None)]
    for seq in (0, 1, 4, 99):
        with pytest.raises(StatusConflictError, match="Only an answer"):
            office.store.rate(office.id, seq, True)


def test_after_hours_there_is_one_notice_at_the_handoff(office_with, brain):
    office = office_with(brain, hours=EVENINGS)
    assert len(office.say(KNOWN)) == 1
    assert office.say(PERSON) == [office.replies.person, BACK]
    office.say(UNKNOWN)
    office.say("How tall is a giraffe?")
    office.wait(days=1)
    assert [each.text for each in office.read().messages].count(BACK) == 1
    assert not office.read().offers_email
    with pytest.raises(StatusConflictError):
        office.store.leave_email(office.id, "customer@example.com")


def test_an_address_is_offered_once_nobody_came_and_can_be_typed(office_with, brain):
    office = office_with(brain, smtp=SMTP, handoff={"give_up_days": 7})
    office.say(PERSON)
    assert (office.wait(minutes=4), office.read().offers_email) == ([], False)
    assert office.wait(minutes=1) == [f"{office.replies.away} {office.replies.email_offer}"]
    assert (office.wait(minutes=60), office.read().offers_email) == ([], True)
    with pytest.raises(BadAddressError):
        office.store.leave_email(office.id, "customer@example.com\r\nBcc: other@example.com")
    [thanks] = office.say("Sure, it's customer@example.com.")
    assert thanks.endswith("we'll write to `customer@example.com`.")
    assert not office.read().offers_email
    assert (office.wait(days=30), office.status) == ([], "waiting")


@pytest.mark.parametrize("address", ["_sam_@example.com", "www.shop.example+x@example.com"])
def test_an_address_stays_text(office_with, address):
    office = office_with(smtp=SMTP)
    office.store.ask_for_person(office.id)
    [thanks] = office.store.leave_email(office.id, address).messages
    assert markup.render(thanks.text).endswith(f"write to <code>{address}</code>.</p>\n")


def test_after_hours_an_owned_conversation_gets_one_notice_each_closing_and_the_offer(office_with):
    office = office_with(hours=EVENINGS, smtp=SMTP)
    office.queue.reply(office.id, "Done.", "Day shift")
    assert (office.say("Thanks!"), office.read().offers_email) == ([], False)
    assert office.say("One more thing") == [f"{BACK} {office.replies.email_offer}"]
    assert (office.say("Hello?"), office.read().offers_email) == ([], True)
    [thanks] = office.say("customer@example.com")
    assert "customer@example.com" in thanks
    assert (office.status, office.read().offers_email) == ("human", False)
    office.queue.reply(office.id, "Done too.", "Day shift")
    assert office.say("And another") == []
    office.now += 86_400
    assert office.say("Anyone?") == [BACK.replace("04 January", "11 January")]


def test_a_transfer_after_a_reply_goes_back_to_the_queue_if_the_colleague_is_silent(office_with):
    office = office_with()
    office.queue.reply(office.id, "I'll pass you on.", "Day shift")
    office.queue.transfer(office.id, "Day shift", "Night shift")
    assert (office.wait(minutes=14), office.wait(minutes=1)) == ([], [office.replies.requeued])


def test_a_wait_that_no_staff_come_to_ends_only_if_a_limit_is_set(office_with, brain):
    patient = office_with()
    patient.store.ask_for_person(patient.id)
    assert (patient.wait(days=1000), patient.status) == ([patient.replies.away], "waiting")
    patient.queue.resolve(patient.id)

    office = office_with(brain, handoff={"give_up_days": 7})
    answer = office.say(KNOWN)
    office.say(PERSON)
    office.wait(days=6)
    assert (office.wait(days=1), office.status) == ([office.replies.gave_up], "bot")
    assert office.say(KNOWN) == answer
    assert office.rows(handoff_history, "outcome") == [("resolved",), ("expired",)]


def test_zero_switches_the_limits_off(office_with):
    office = office_with(handoff={"away_minutes": 0, "owner_minutes": 0, "give_up_days": 0})
    office.store.ask_for_person(office.id)
    assert office.wait(days=100) == []
    office.queue.claim(office.id, "Day shift")
    assert (office.wait(days=100), office.status) == ([], "human")


def test_a_silent_owner_loses_the_conversation_only_while_a_reply_is_owed(office_with):
    office = office_with()
    office.queue.reply(office.id, "Done.", "Day shift")
    office.say("Thanks a lot!")
    assert office.wait(days=1) == []
    office.say("One more thing")
    office.wait(minutes=14)
    office.say("Hello?")
    assert office.wait(minutes=1) == [office.replies.requeued]
    assert (office.status, office.handoff.owner) == ("waiting", None)
    assert office.notes == ["Back in the queue: Day shift did not reply in time."]


def test_a_claim_with_the_key_stays_silent_and_queued(office_with):
    office = office_with(hours=EVENINGS, smtp=SMTP, handoff={"give_up_days": 7})
    office.queue.claim(office.id)
    assert (office.say("Anyone?"), office.wait(days=1000), office.read().offers_email) == ([], [], False)
    assert office.handoff.status == "human"


def test_of_simultaneous_claims_one_wins_and_the_rest_hear_who(office_with):
    office = office_with()
    with ThreadPoolExecutor(4) as pool:
        claims = [pool.submit(office.queue.claim, office.id, f"Desk {number}") for number in range(4)]
    winner = office.handoff.owner
    refusals = [str(each.exception()) for each in claims if each.exception()]
    assert refusals == [f"This conversation is already claimed by {winner}."] * 3
    assert office.queue.claim(office.id, winner) == "human"


def test_a_colleague_sees_the_reply_and_its_owner_and_must_transfer_to_reply(office_with):
    office = office_with()
    Accounts(office.settings, office.engine).add("Day shift", "a long test password", display_name="Support")
    office.store.accept(office.id, "Help", "same")
    office.store.ask_for_person(office.id)
    opened = office.now
    office.now += 30
    for _ in range(2):
        office.queue.reply(office.id, "On it.", "Day shift", "same")
    office.queue.add_note(office.id, "A regular.", "Day shift")
    seen = office.store.read(office.id, after=2)
    assert seen.staff_name == "Support"
    assert [(each.text, each.name, each.client_id) for each in seen.messages] == [
        ("On it.", "Support", "same")
    ]
    assert "regular" not in repr(office.read())
    with pytest.raises(ClaimedError, match="by Day shift"):
        office.queue.reply(office.id, "Me too.", "Night shift")
    office.now += 30
    office.queue.transfer(office.id, "Day shift", "Night shift")
    office.queue.reply(office.id, "Me too.", "Night shift")
    assert "shift" not in repr(office.read())
    office.queue.resolve(office.id, "Night shift")
    assert office.notes == ["A regular.", "Transferred to Night shift."]
    assert office.rows(handoff_history, "opened_at", "first_reply_at", "ended_at", "ended_by") == [
        (opened, opened + 30, opened + 60, "Night shift")
    ]
