"""Collects a module's one-shot recipes under their file names."""

from collections.abc import Callable

from .synth import Random, Signal

Recipe = Callable[[Random], Signal]


class Folder:
    def __init__(self, name: str) -> None:
        self.shots: dict[str, Recipe] = {}
        self._name = name

    def one(self, recipe: Recipe) -> Recipe:
        self.shots[f"{self._name}/{recipe.__name__}"] = recipe
        return recipe

    def three(self, recipe: Recipe) -> Recipe:
        """For a frequent sound. Each take has its own seed."""
        self.shots |= {f"{self._name}/{recipe.__name__}_{take}": recipe for take in (1, 2, 3)}
        return recipe
