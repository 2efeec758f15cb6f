"""Lets the bots play, and holds their results against the targets in `data/balance.yaml`."""
