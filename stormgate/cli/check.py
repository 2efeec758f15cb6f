"""`stormgate check`: lists every mistake in the data, the models and the shaders."""

import argparse
import json
import sys

from stormgate.content.errors import UserError
from stormgate.content.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the merged data as one object")
    parser.add_argument("--no-compile", action="store_true", help="read the shaders but do not compile them")


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.audit.findings import every_mistake
    from stormgate.audit.merged import merged_data
    from stormgate.audit.offscreen import open_buffer

    library, window = Library(arguments.pack), None
    try:
        window = None if arguments.no_compile else open_buffer()
    except UserError as error:
        print(f"stormgate: the shaders were not compiled: {error}", file=sys.stderr)
    if mistakes := every_mistake(library, window):
        print(*mistakes, sep="\n", file=sys.stderr)
        files = {mistake.origin.file for mistake in mistakes}
        raise UserError(f"{_counted(len(mistakes), 'mistake')} in {_counted(len(files), 'file')}")
    if arguments.json:
        print(json.dumps(merged_data(library)))
        return
    artwork = sum(name.startswith("models/") for name in library.named)
    shaders = "compiled at both qualities" if window else "read but not compiled"
    print(f"No mistakes: {len(library.loaded)} data files, {artwork} models and pictures, shaders {shaders}.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
