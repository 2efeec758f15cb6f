"""The panels of an Expedition, but for its cards and choices."""
