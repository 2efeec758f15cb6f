"""What stands on Expedition's map. The origin is on the ground, and a hex is about 2.5 units across."""
