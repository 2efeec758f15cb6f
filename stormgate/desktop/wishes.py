"""Reads what the player has already told their desktop."""

from stormgate.storage.settings import SystemWishes


def read_wishes() -> SystemWishes:
    return SystemWishes()
