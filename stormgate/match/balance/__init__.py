"""Holds the bots' results against a table of targets. Each mode brings its own runs and measures."""
