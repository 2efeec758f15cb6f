"""Every entity, state and effect, for artists."""
