"""A fight in which towers stand in the enemies' way, fire along fixed lines and are shot at."""
