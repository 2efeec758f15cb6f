"""The panels on either side of the board."""
