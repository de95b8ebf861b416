"""The website widget: its script, and what the server does for it."""
