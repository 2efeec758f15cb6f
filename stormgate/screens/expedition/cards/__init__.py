"""The cards on screen: their faces, the hand, the piles, and the choices of the rules."""
