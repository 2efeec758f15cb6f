"""The Monster phase: turns the land into a combat world, and plays the waves in it."""
