"""Makes an exhibit of a script on an Expedition."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from stormgate.content.text import Text
from stormgate.screens.gallery.exhibit import Entry, Exhibit
from stormgate.screens.gallery.expedition.cast import Cast
from stormgate.screens.gallery.scripts import Script, sheltered
from stormgate.screens.screen import Services


def exhibit(
    text: Text,
    name: str,
    script: Callable[[Cast], Script],
    seconds: float,
    entries: tuple[Entry, ...],
    *,
    shaders: str = "",
    wording: str | None = None,
    values: Mapping[str, object] | None = None,
    weather: bool = False,
) -> Exhibit:
    """Shaders are apart by spaces. Its text is `exhibit.<wording>`, by default its name: `towers_levels`."""
    key = f"exhibit.{wording or name.replace('/', '_').replace('-', '_')}"

    def open_(services: Services) -> Cast:
        with nullcontext() if weather else sheltered(services.stage):
            return Cast(services).perform(script)

    title, about = (text(each, **values or {}) for each in (key, f"{key}_about"))
    return Exhibit(name, title, about, seconds, open_, entries, tuple(shaders.split()))
