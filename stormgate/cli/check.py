"""`stormgate check`: lists every mistake in the data, the models and the shaders."""

import argparse
import json
import sys
from functools import partial

from stormgate.combat.units import TICK_RATE
from stormgate.content.errors import Mistake, UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.storage.settings import Settings, SettingsFile

_REHEARSAL_SIZE = (320, 180)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the merged data as one object")
    parser.add_argument("--no-graphics", action="store_true", help="compile no shaders and show no screens")


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.audit.findings import every_mistake, gathered
    from stormgate.audit.kinds import EXAMINERS
    from stormgate.audit.merged import merged_data
    from stormgate.audit.offscreen import open_buffer
    from stormgate.audit.translations import progress_notes

    library, window = Library(arguments.pack), None
    try:
        window = None if arguments.no_graphics else open_buffer()
    except UserError as error:
        print(f"stormgate: the shaders were not compiled: {error}", file=sys.stderr)
    mistakes = every_mistake(library, window)
    if window and not mistakes:
        mistakes = gathered(library, partial(_rehearsal, library))
    if mistakes:
        print(*mistakes, sep="\n", file=sys.stderr)
        files = {mistake.origin.file for mistake in mistakes}
        raise UserError(f"{_counted(len(mistakes), 'mistake')} in {_counted(len(files), 'file')}")
    if arguments.json:
        print(json.dumps(merged_data(library)))
        return
    for note in (*progress_notes(library), *(note for each in EXAMINERS for note in each.notes(library))):
        print(note)
    shaders = "compiled at both qualities" if window else "read but not compiled"
    print(f"No mistakes in {len(library.loaded)} data files and what they name. Shaders were {shaders}.")


def _rehearsal(library: Library) -> list[Mistake]:
    from stormgate.app import StormGateApp
    from stormgate.audit.rehearsal import rehearse
    from stormgate.render.display import Display

    # The player's own settings are neither read nor changed.
    settings = SettingsFile(None, Settings(how_to_play_seen=True))
    display = Display(_REHEARSAL_SIZE, "high", offscreen=True)
    app = StormGateApp(library, Text(library), settings, display)
    app.fix_frame_time(1 / TICK_RATE)
    rehearse(app.shell, app.skip_frames, app.task_mgr.step)
    return []


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
