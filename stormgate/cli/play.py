"""`stormgate`: plays in a window."""

import argparse

from stormgate.cli import flags
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.storage.files import home
from stormgate.storage.settings import SettingsFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=None)
    flags.add_picture_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.app import StormGateApp
    from stormgate.render.display import Display

    library = Library(arguments.pack)
    text, settings = Text(library, arguments.lang), SettingsFile(home() / "settings.json")
    app = StormGateApp(library, text, settings, Display(arguments.size, arguments.quality))
    app.play_defense(arguments.seed)
    app.run()
