"""Hints, prompts and help."""
