"""`stormgate`: plays in a window."""

import argparse
from pathlib import Path

from stormgate.cli import flags
from stormgate.cli.failures import Failures
from stormgate.content.errors import ContentError, UserError
from stormgate.content.library import Library
from stormgate.content.text import Text, languages, preferred_language
from stormgate.desktop.console import complain
from stormgate.desktop.log import LOGGER
from stormgate.desktop.wishes import read_wishes
from stormgate.match.replay import BadReplay
from stormgate.storage.files import home
from stormgate.storage.packs import PackShelf
from stormgate.storage.saves import SaveFile
from stormgate.storage.settings import SettingsFile

_AFTER_DRAWING = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_match_flags(parser, default_seed=None)
    flags.add_picture_flags(parser, remembered=True)
    # No mode means the title screen.
    parser.set_defaults(mode=None)
    parser.description = f"{parser.description}\n\n--mode skips the title, and continues a saved run."


def run(arguments: argparse.Namespace) -> None:
    with Failures(arguments.lang) as failures:
        _play(arguments, failures)


def watch(arguments: argparse.Namespace, replay: Path) -> None:
    """Opens on that replay. The `arguments` need no mode and no seed."""
    with Failures(arguments.lang) as failures:
        _play(arguments, failures, replay)


def _play(arguments: argparse.Namespace, failures: Failures, replay: Path | None = None) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.app import StormGateApp
    from stormgate.audit.admission import objections, require_playable
    from stormgate.render.display import Display

    library = Library(arguments.pack)
    require_playable(library)
    settings, packs = (
        SettingsFile(home() / "settings.json"),
        PackShelf(library, home() / "packs", objections),
    )
    settings.system = read_wishes()
    packs.lay(settings)
    # A pack that was left out may have taken the language with it.
    lost = packs.left_out and arguments.lang not in languages(library)
    preferred = preferred_language(library, (settings.values.language, *settings.system.languages))
    text = failures.text = Text(library, preferred if lost or not arguments.lang else arguments.lang)
    LOGGER.info(
        "Language: %s. Packs: %s", text.language, ", ".join(pack.name for pack in library.packs) or "none"
    )
    failures.mention_crash_in_starting()
    if arguments.size:
        settings.change(fullscreen=False)
    display = Display(arguments.size, arguments.quality or settings.values.quality)
    saves, warned = SaveFile(home()), False
    try:
        # Under the player's own packs, and before the window opens.
        playback = saves.replays.open(library, replay) if replay else None
        app = StormGateApp(library, text, settings, display, saves, live=True, packs=packs, log=failures.log)
        if playback:
            app.shell.launch(None, None)
            app.shell.replays.show(playback)
        else:
            app.shell.launch(arguments.mode, arguments.seed)
        app.task_mgr.add(lambda _: failures.log.mark_playing(), "first frame", sort=_AFTER_DRAWING)
        app.run()
        # Quitting by the menu says where a save that cannot be written has gone.
        warned = app.shell.quitting
    except BadReplay as error:
        raise UserError(text("replay_check.refused", file=replay, cause=error.cause)) from None
    except ContentError as error:
        from stormgate.audit.findings import data_mistakes

        # Only one of the game's own files gets this far. Others may be broken too.
        raise ContentError([*error.mistakes, *data_mistakes(library)]) from None
    finally:
        rescue = saves.rescue()
        saves.close()
        # There is no window left to say it in.
        for problem in (*settings.problems, *saves.problems):
            complain(text(problem.key, file=problem.file, cause=problem.cause))
        if rescue:
            (complain if warned else failures.tell)(text(rescue.key, file=rescue.file))
