"""Collects the mistakes that only a whole Trial shows, each with the line that it stands on."""

from collections.abc import Collection

from stormgate.content.errors import ContentError, Mistake
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean

Place = tuple[str | int, ...]


def file_of(trial: str) -> str:
    """Its name under `data/`."""
    return f"trials/{trial}"


class Faults:
    def __init__(self, library: Library, trial: str) -> None:
        self.found: list[Mistake] = []
        self._library = library
        self._file = file_of(trial)

    def add(self, place: Place, message: str) -> None:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place).removeprefix(".")
        origin = self._library.origin(self._file, *place)
        self.found.append(Mistake(origin, f"{path}: {message}" if path else message))

    def knows(self, place: Place, noun: str, name: str, known: Collection[str]) -> bool:
        """Reports the name if it is not among them."""
        if name not in known:
            hint = did_you_mean(name, known) or (known and f"; there are {', '.join(list(known)[:16])}") or ""
            self.add(place, f"unknown {noun} '{name}'{hint}")
        return name in known

    def stop_if_any(self) -> None:
        if self.found:
            raise ContentError(self.found)
