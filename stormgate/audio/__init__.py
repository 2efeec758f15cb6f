"""Plays the sounds that data names, within limits. Knows no mode."""
