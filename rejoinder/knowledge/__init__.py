"""What the bot knows: records, importers and their tables."""
