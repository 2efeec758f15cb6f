"""What the game asks of the operating system and its desktop."""
