"""What the bot and staff did, day by day."""
