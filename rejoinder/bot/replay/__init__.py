"""Measuring the bot offline, on labelled traffic, past dialogs or public test files."""
