"""Measuring the bot offline, on labelled traffic, past dialogs or ranking questions."""
