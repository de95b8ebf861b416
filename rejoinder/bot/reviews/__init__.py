"""Staff judge a random sample of the bot's decisions."""
