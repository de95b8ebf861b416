"""Fits the calibrators of the skills that read documents."""
