"""Documents and news: reading, fetching and storing them, and cutting them into passages."""
