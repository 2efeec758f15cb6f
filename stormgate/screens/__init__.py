"""What the player sees and steers: one package for each mode."""
