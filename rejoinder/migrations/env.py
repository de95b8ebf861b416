"""Runs migrations inside the write transaction that `open_database` has begun.

A script in versions/ is named after its revision: 0001_faq.py holds revision "0001".
"""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
