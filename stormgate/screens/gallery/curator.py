"""Makes an exhibit of a script, for any mode that has a cast to play it."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Generic, TypeVar

from stormgate.content.text import Text
from stormgate.screens.gallery.exhibit import Entry, Exhibit
from stormgate.screens.gallery.scripts import Script, Troupe, sheltered
from stormgate.screens.screen import Services

T = TypeVar("T", bound=Troupe)


class Curator(Generic[T]):
    def __init__(self, cast: Callable[[Services], T]) -> None:
        self._cast = cast

    def __call__(
        self,
        text: Text,
        name: str,
        script: Callable[[T], Script],
        seconds: float,
        entries: tuple[Entry, ...],
        *,
        shaders: str = "",
        wording: str | None = None,
        values: Mapping[str, object] | None = None,
        weather: bool = False,
    ) -> Exhibit:
        """Shaders are apart by spaces. Its text is `exhibit.<wording>`, by default as in `towers_levels`."""
        key = f"exhibit.{wording or name.replace('/', '_').replace('-', '_')}"

        def open_(services: Services) -> T:
            with nullcontext() if weather else sheltered(services.stage):
                return self._cast(services).perform(script)

        title, about = (text(each, **values or {}) for each in (key, f"{key}_about"))
        return Exhibit(name, title, about, seconds, open_, entries, tuple(shaders.split()))
