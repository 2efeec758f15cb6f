"""What the game keeps in the user's folder."""
