"""Fits the calibrator that ships with the product."""

from pathlib import Path

LEFT_OUT = Path(__file__).parent / "left-out"
"""A calibrator for each public set, fitted without it."""
