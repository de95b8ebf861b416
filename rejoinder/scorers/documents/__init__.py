"""Scorers that read documents: which sentence answers, with which words, and whether it says yes."""
