"""What every mode's match is made of: events, commands, the fixed tick, chance and the state hash."""
