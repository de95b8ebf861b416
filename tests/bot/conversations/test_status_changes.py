"""Random interleavings of the customer, the bot and staff, checked against a model kept in plain lists."""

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

from rejoinder.bot.conversations.errors import StatusConflictError
from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.decision import Decision


class Conversation(RuleBasedStateMachine):
    def __init__(self, settings, engine):
        super().__init__()
        self.still_waiting = settings.replies.still_waiting
        self.store = ConversationStore(settings, engine)
        self.queue = HandoffQueue(settings, engine)
        self.id = self.store.create().id
        self.status = "bot"
        self.said = []
        self.seq_of_client_id = {}
        self.owed = []
        self.turns_under_way = []

    @rule(client_id=st.none() | st.sampled_from("abc"))
    def customer_writes(self, client_id):
        text = f"question {len(self.said)}"
        seq = self.store.accept(self.id, text, client_id)
        if client_id in self.seq_of_client_id:
            assert seq == self.seq_of_client_id[client_id]
            return
        if client_id is not None:
            self.seq_of_client_id[client_id] = seq
        self.said.append(("customer", text))
        if self.status == "resolved":
            self.status = "bot"
        if self.status != "human":
            self.owed.append(seq)

    @precondition(lambda self: self.owed)
    @rule()
    def bot_starts_a_turn(self):
        """The same turn may start twice, as it does after a crash or on two servers."""
        turn = self.store.next_turn(self.id)
        assert turn.seq == self.owed[0]
        assert turn.transcript[-1].content == self.said[turn.seq - 1][1]
        self.turns_under_way.append(turn)

    @precondition(lambda self: self.turns_under_way)
    @rule(action=st.sampled_from(["handoff", "answer", "clarify"]))
    def bot_finishes_a_turn(self, action):
        turn = self.turns_under_way.pop()
        self.store.finish_turn(turn, Decision(action, action, None, 0.5))
        if turn.seq not in self.owed:
            return
        self.owed.remove(turn.seq)
        self.said.append(
            ("bot", self.still_waiting if (action, self.status) == ("handoff", "waiting") else action)
        )
        self.status = "waiting" if action == "handoff" or self.status == "waiting" else "bot"

    @precondition(lambda self: self.status != "human")
    @rule(action=st.sampled_from(["handoff", "answer", "clarify"]))
    def whole_turn(self, action):
        self.customer_writes(None)
        self.bot_starts_a_turn()
        self.bot_finishes_a_turn(action)

    @rule()
    def staff_claim(self):
        if self.status == "human":
            with pytest.raises(StatusConflictError):
                self.queue.claim(self.id)
        else:
            self.queue.claim(self.id)
            self.status, self.owed = "human", []

    @rule()
    def staff_reply(self):
        self.queue.reply(self.id, "reply")
        self.said.append(("staff", "reply"))
        self.status, self.owed = "human", []

    @rule()
    def staff_release(self):
        if self.status == "resolved":
            with pytest.raises(StatusConflictError):
                self.queue.release(self.id)
        else:
            self.queue.release(self.id)
            self.status = "bot"

    @rule()
    def staff_resolve(self):
        self.queue.resolve(self.id)
        self.status = "resolved"

    @invariant()
    def agrees_with_the_model(self):
        excerpt = self.store.read(self.id)
        assert excerpt.status == self.status
        assert [(each.seq, (each.author, each.text)) for each in excerpt.messages] == list(
            enumerate(self.said, 1)
        )
        assert self.store.unanswered() == ([self.id] if self.owed else [])

    @invariant()
    def is_queued_once_exactly_while_it_needs_a_person(self):
        queued = [(each.id, each.status) for each in self.queue.page().handoffs]
        assert queued == ([(self.id, self.status)] if self.status in ("waiting", "human") else [])

    def teardown(self):
        self.store.erase(self.id)


def test_any_order_of_events_keeps_the_rules(settings, engine):
    run_state_machine_as_test(
        lambda: Conversation(settings, engine),
        settings=hypothesis.settings(
            max_examples=20, stateful_step_count=25, derandomize=True, deadline=None
        ),
    )
