"""The tables that hold knowledge."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from rejoinder.knowledge.database import metadata

faq_entries = Table(
    "faq_entries",
    metadata,
    Column("position", Integer, primary_key=True),  # Order of arrival; moving rows in a file is no change.
    Column("id", Text, nullable=False, unique=True),
    Column("source", Text, nullable=False, index=True),
    Column("id_in_file", Text),  # Null where the file gave none.
    Column("questions", JSON, nullable=False),
    Column("answer", Text, nullable=False),
    Column("link", Text),
    Column("follow_ups", JSON, nullable=False),  # [[text, entry id], ...]
    Column("context_only", Boolean, nullable=False),
)

faq_revision = Table("faq_revision", metadata, Column("token", Text, primary_key=True))
