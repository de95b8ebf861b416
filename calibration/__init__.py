"""Fits the calibrator that ships with the product."""
