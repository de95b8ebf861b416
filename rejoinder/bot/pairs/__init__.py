"""Reads files as tasks for the pair scorers, which know nothing of files."""
