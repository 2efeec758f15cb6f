"""What the pictures of fights in a geared world share: hits, numbers, bars, debuffs and cues."""
