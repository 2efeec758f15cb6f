"""The board, the sky and the fight."""
