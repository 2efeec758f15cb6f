"""`stormgate`: plays in a window."""

import argparse
import sys

from stormgate.cli import flags
from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.content.text import Text, languages, preferred_language
from stormgate.storage.files import home
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=None)
    flags.add_picture_flags(parser)
    # No mode means the title screen, and no quality the one in the settings.
    parser.set_defaults(mode=None, quality=None, lang=None)
    parser.description = f"{parser.description}\n\n--mode skips the title, and continues a saved run."


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.app import StormGateApp
    from stormgate.audit.findings import data_mistakes, fatal_mistakes, require_playable
    from stormgate.desktop.wishes import read_wishes
    from stormgate.render.display import Display

    library = Library(arguments.pack)
    require_playable(library)
    settings, packs = (
        SettingsFile(home() / "settings.json"),
        PackShelf(library, home() / "packs", fatal_mistakes),
    )
    settings.system = read_wishes()
    packs.lay(settings)
    # A pack that was left out may have taken the language with it.
    lost = packs.left_out and arguments.lang not in languages(library)
    preferred = preferred_language(library, (settings.values.language, *settings.system.languages))
    text = Text(library, preferred if lost or not arguments.lang else arguments.lang)
    display = Display(arguments.size, arguments.quality or settings.values.quality)
    saves = SaveFile(home())
    try:
        app = StormGateApp(library, text, settings, display, saves, live=True, packs=packs)
        app.shell.launch(arguments.mode, arguments.seed)
        app.run()
    except ContentError as error:
        # Only one of the game's own files gets this far. Others may be broken too.
        raise ContentError([*error.mistakes, *data_mistakes(library)]) from None
    finally:
        rescue = saves.rescue()
        saves.close()
        # There is no window left to say it in.
        for problem in (*settings.problems, *saves.problems, *filter(None, [rescue])):
            print(f"stormgate: {text(problem.key, file=problem.file, cause=problem.cause)}", file=sys.stderr)
