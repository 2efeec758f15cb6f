"""Looks for every mistake in the game's files and its packs, for `stormgate check` and the packs menu."""
