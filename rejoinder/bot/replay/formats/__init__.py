"""Readers for the public formats in which reading and evidence are tested."""
