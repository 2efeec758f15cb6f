"""What tells the player what would happen and what to do next: previews, hints and prompts."""
