"""Fits the ranker and the calibrator that choose among past replies."""
