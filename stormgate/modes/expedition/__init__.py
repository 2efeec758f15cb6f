"""Expedition: the player builds the land, and the road that the monsters walk, out of cards."""
