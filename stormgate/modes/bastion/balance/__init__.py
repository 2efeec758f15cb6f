"""Lets the bots play, for the targets in `data/bastion/balance.yaml`."""
