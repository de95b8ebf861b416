"""A support bot that answers from what a team knows and hands over when unsure."""
