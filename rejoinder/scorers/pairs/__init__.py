"""Sentence-pair scorers: one interface, one way to train and one way to evaluate, for three kinds of task."""
