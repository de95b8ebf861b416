"""`rejoinder train dialogs`: train a scorer, judge it, and adopt it if it wins."""
