"""Turns what staff answer into FAQ entries. Nothing here stores a text that staff have not approved."""
