"""The exhibits of Defense: small real matches, drawn by the game's own field."""
