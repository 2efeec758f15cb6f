"""Brings what outlasts a screen into line with a new set of packs."""

from stormgate.content.library import ASSET_FOLDERS
from stormgate.screens.screen import Services


def take_up_packs(services: Services) -> None:
    """Call it with no screen up."""
    stage, library = services.stage, services.library
    # A file that only a departed pack had is named by nothing any more.
    files = {f"{folder}/{name}" for folder in ASSET_FOLDERS for name in library.files(folder)}
    services.text.reload()
    stage.shaders.reload(files, stage.window)
    stage.artwork.reload(files)
    stage.restyle()
    services.sound.reload()
    services.interface.restyle()
