"""Conversations and the handoff queue. Nothing here knows a channel."""
