import hashlib
import time

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.conversations.tables import conversations, handoff_history, handoffs
from rejoinder.bot.conversations.time_limits import TimeLimits
from rejoinder.knowledge.database import DATABASE_NAME, MIGRATIONS, open_database

TOKEN_HASH = hashlib.sha256(b"token").hexdigest()
STORED = {
    "conversations": [
        ("empty", TOKEN_HASH, "bot", 5.0),
        ("waits", TOKEN_HASH, "waiting", 10.0),
        ("taken", TOKEN_HASH, "human", 20.0),
    ],
    "messages": [
        ("waits", 1, "customer", "Pets?", "[]", "[]", "a", None, False, 11.0),
        ("waits", 2, "bot", "Asking.", "[]", "[]", None, 1, False, 12.0),
        ("taken", 1, "customer", "Cars?", "[]", "[]", None, None, False, 21.0),
        ("taken", 2, "staff", "No.", "[]", "[]", None, None, False, 25.0),
    ],
    "handoffs": [("waits", "unsure", "Pets?", "[]", 12.0), ("taken", "claimed", "Cars?", "[]", 22.0)],
}


def test_an_older_database_opens_with_its_conversations_and_handoffs(settings):
    settings.data.mkdir()
    old = create_engine(f"sqlite:///{settings.data / DATABASE_NAME}")
    with old.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0004")
        for table, rows in STORED.items():
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    old.dispose()

    engine = open_database(settings.data)
    store, queue = ConversationStore(settings, engine), HandoffQueue(settings, engine)
    with engine.connect() as connection:
        updated = {row.id: row.updated_at for row in connection.execute(conversations.select())}
        history = [
            (row.opened_at, row.first_reply_at) for row in connection.execute(handoff_history.select())
        ]
        owed = [row.conversation_id for row in connection.execute(handoffs.select()) if row.owed_since]
    assert updated == {"empty": 5, "waits": 12, "taken": 25}
    assert (sorted(history), owed) == ([(12, None), (22, 25)], ["waits"])
    assert [(each.status, each.question) for each in queue.page().handoffs] == [
        ("waiting", "Pets?"),
        ("human", "Cars?"),
    ]
    assert TimeLimits(settings, engine, lambda: time.time() + 1000 * 86_400).overdue() == []
    store.check_token("waits", "token")
    assert store.accept("waits", "Pets?", "a") == 1
    queue.reply("waits", "Yes.", "Day shift")
    assert [each.text for each in store.read("waits").messages] == ["Pets?", "Asking.", "Yes."]
    engine.dispose()
