"""Continues a conversation with what helpers said in past ones."""
