"""The text rules behind redaction and the kinds of reply."""
