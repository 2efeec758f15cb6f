"""Defense: hold the Storm Gate with Conduits and Links."""
