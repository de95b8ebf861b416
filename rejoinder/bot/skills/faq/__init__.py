"""Answers from the FAQ."""
