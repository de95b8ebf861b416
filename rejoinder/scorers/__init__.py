"""Text in, numbers out. No database and no HTTP."""
