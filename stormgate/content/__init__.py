"""Finds the game's files and turns YAML into frozen, typed specs."""
