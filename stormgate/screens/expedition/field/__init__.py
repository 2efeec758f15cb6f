"""The map, and all that stands and fights on it."""
