"""Random interleavings of the customer, the bot, staff and time, checked against a model in plain lists."""

import hypothesis
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from rejoinder.bot.conversations.errors import ClaimedError, StatusConflictError
from rejoinder.bot.conversations.tables import handoff_history, outbox
from rejoinder.bot.decision import Decision
from tests.history import erase

ACTIONS = st.sampled_from(["handoff", "answer", "clarify"])
NAMES = st.sampled_from(["Day shift", "Night shift"])
STAFF = NAMES | st.none()
MINUTES_IN_A_WEEK = 7 * 24 * 60


class Conversation(RuleBasedStateMachine):
    def __init__(self, office):
        super().__init__()
        self.office, self.id, self.replies = office, office.id, office.replies
        self.store, self.queue = office.store, office.queue
        self.status, self.owner = "bot", None
        self.said = []
        self.seq_of_client_id = {}
        self.owed = []
        self.turns_under_way = []
        self.unanswered_minutes, self.told_away = None, False
        self.handoffs = self.alerts = 0

    def becomes(self, status, owner=None):
        if self.status in ("bot", "resolved") and status in ("waiting", "human"):
            self.handoffs += 1
            self.unanswered_minutes, self.told_away = None, False
        if status == "waiting" or (status == "human" and (self.owed or self.unanswered_minutes is not None)):
            self.unanswered_minutes = 0
        if status == "human":
            self.owed = []
        self.alerts += status == "waiting"
        self.status, self.owner = status, owner

    def is_cancelled(self):
        self.said.append(("bot", self.replies.cancelled))
        self.becomes("bot")
        self.alerts = 0

    @rule(client_id=st.none() | st.sampled_from("abc"), text=st.sampled_from(["question", "never mind"]))
    def customer_writes(self, client_id, text):
        seq = self.store.accept(self.id, text, client_id)
        if client_id in self.seq_of_client_id:
            assert seq == self.seq_of_client_id[client_id]
            return
        if client_id is not None:
            self.seq_of_client_id[client_id] = seq
        self.said.append(("customer", text))
        if self.status == "resolved":
            self.becomes("bot")
        if self.status != "human":
            self.owed.append(seq)
        elif self.unanswered_minutes is None:
            self.unanswered_minutes = 0

    @rule()
    def customer_asks_for_a_person(self):
        self.store.ask_for_person(self.id)
        if self.status in ("bot", "resolved"):
            self.said.append(("bot", self.replies.person))
            self.becomes("waiting")

    @rule()
    def customer_cancels(self):
        self.store.cancel_wait(self.id)
        if self.status == "waiting":
            self.is_cancelled()

    @precondition(lambda self: self.owed)
    @rule()
    def bot_starts_a_turn(self):
        """The same turn may start twice, as it does after a crash or on two servers."""
        turn = self.store.next_turn(self.id)
        assert turn.seq == self.owed[0]
        assert turn.transcript[-1].content == self.said[turn.seq - 1][1]
        self.turns_under_way.append(turn)

    @precondition(lambda self: self.turns_under_way)
    @rule(action=ACTIONS)
    def bot_finishes_a_turn(self, action):
        turn = self.turns_under_way.pop()
        self.store.finish_turn(turn, Decision(action, action, None, 0.5))
        if turn.seq not in self.owed:
            return
        self.owed.remove(turn.seq)
        if self.status != "waiting":
            self.said.append(("bot", action))
            self.becomes("waiting" if action == "handoff" else "bot")
        elif turn.transcript[-1].content == "never mind":
            self.is_cancelled()
        elif action != "handoff":
            self.said.append(("bot", action))
        else:
            self.said.append(("bot", self.replies.still_waiting))

    @precondition(lambda self: self.status != "human")
    @rule(action=ACTIONS, text=st.sampled_from(["question", "never mind"]))
    def whole_turn(self, action, text):
        self.customer_writes(None, text)
        self.bot_starts_a_turn()
        self.bot_finishes_a_turn(action)

    @rule(staff=STAFF)
    def staff_claim(self, staff):
        if self.status == "human" and (staff is None or staff != self.owner):
            with pytest.raises(ClaimedError) as refusal:
                self.queue.claim(self.id, staff)
            assert refusal.value.owner == self.owner
            return
        self.queue.claim(self.id, staff)
        if self.status != "human":
            self.becomes("human", staff)

    @rule(staff=STAFF)
    def staff_reply(self, staff):
        if self.status == "human" and staff not in (None, self.owner):
            with pytest.raises(ClaimedError):
                self.queue.reply(self.id, "reply", staff)
            return
        self.queue.reply(self.id, "reply", staff)
        self.said.append(("staff", "reply"))
        self.becomes("human", self.owner if self.status == "human" else staff)
        self.unanswered_minutes = None

    @rule(to=NAMES)
    def staff_transfer(self, to):
        self.queue.transfer(self.id, "Day shift", to)
        if self.owner != to:
            self.becomes("human", to)
            if to != "Day shift":
                self.unanswered_minutes = 0

    @rule()
    def staff_release(self):
        if self.status == "resolved":
            with pytest.raises(StatusConflictError):
                self.queue.release(self.id)
        else:
            self.queue.release(self.id)
            self.becomes("bot")

    @rule()
    def staff_resolve(self):
        self.queue.resolve(self.id)
        self.becomes("resolved")

    @rule(minutes=st.sampled_from([4, 12, MINUTES_IN_A_WEEK]))
    def time_passes(self, minutes):
        self.office.wait(minutes=minutes)
        if self.status in ("bot", "resolved") or self.unanswered_minutes is None:
            return
        self.unanswered_minutes += minutes
        if self.status == "human":
            if self.owner and self.unanswered_minutes >= 15:
                self.said.append(("bot", self.replies.requeued))
                self.becomes("waiting")
        elif self.unanswered_minutes >= MINUTES_IN_A_WEEK:
            self.said.append(("bot", self.replies.gave_up))
            self.becomes("bot")
        elif self.unanswered_minutes >= 5 and not self.told_away:
            self.said.append(("bot", self.replies.away))
            self.told_away = True

    @invariant()
    def agrees_with_the_model(self):
        excerpt = self.office.read()
        assert excerpt.status == self.status
        assert [(each.seq, (each.author, each.text)) for each in excerpt.messages] == list(
            enumerate(self.said, 1)
        )
        assert self.store.unanswered() == ([self.id] if self.owed else [])

    @invariant()
    def is_queued_once_exactly_while_it_needs_a_person(self):
        queued = [(each.id, each.status, each.owner) for each in self.queue.page().handoffs]
        assert queued == ([(self.id, self.status, self.owner)] if self.status in ("waiting", "human") else [])
        ends = self.office.rows(handoff_history, "ended_at")
        assert (len(ends), ends.count((None,))) == (self.handoffs, len(queued))
        assert len(self.office.rows(outbox, "kind")) == self.alerts

    def teardown(self):
        erase(self.office, self.id)


def test_any_order_of_events_keeps_the_rules(office_with):
    # Calls to the webhook are counted in the outbox, which nothing here empties.
    run_state_machine_as_test(
        lambda: Conversation(
            office_with(webhook={"url": "https://example.invalid/"}, handoff={"give_up_days": 7})
        ),
        settings=hypothesis.settings(
            max_examples=25, stateful_step_count=40, derandomize=True, deadline=None
        ),
    )
