"""What the game says aloud to a player who has asked for speech."""
