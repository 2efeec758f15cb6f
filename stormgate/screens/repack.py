"""Brings what outlasts a screen into line with a new set of packs."""

from stormgate.content.text import preferred_language
from stormgate.screens.screen import Services


def take_up_packs(services: Services) -> None:
    """Call it with no screen up."""
    stage = services.stage
    _take_up_text(services)
    stage.shaders.repack(stage.window)
    stage.artwork.repack()
    stage.restyle()
    services.sound.reload()
    services.interface.restyle()


def _take_up_text(services: Services) -> None:
    """Chooses anew only if the language has gone or a wanted one has come, so that --lang holds."""
    text, settings = services.text, services.settings
    spoken, offered = text.language, text.offered
    text.reload()
    preferred = preferred_language(services.library, (settings.values.language, *settings.system.languages))
    if spoken not in text.offered or preferred not in offered:
        text.switch(preferred)
