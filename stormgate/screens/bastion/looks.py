"""Bastion's look files, by their names under data/. Each reloads while the game runs, and is checked."""

from typing import Any

LOOKS: dict[str, Any] = {}
