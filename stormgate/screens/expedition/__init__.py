"""What a player sees of an Expedition."""
