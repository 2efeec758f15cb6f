"""Lets the bots play, for the targets in `data/expedition/balance.yaml`."""
