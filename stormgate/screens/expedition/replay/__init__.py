"""The viewer of an Expedition's replay."""
