"""The kinds of file that dialogs come in. What these modules give is not yet redacted."""
