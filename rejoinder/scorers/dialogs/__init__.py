"""Scoring a reply against a conversation."""
