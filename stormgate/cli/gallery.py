"""`stormgate gallery`: every entity, state and effect, in a window or as pictures."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from stormgate.cli import flags
from stormgate.cli.output_file import OutputFile
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.storage.settings import SettingsFile

if TYPE_CHECKING:
    from stormgate.app import StormGateApp
    from stormgate.screens.gallery.exhibit import Page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_picture_flags(parser)
    parser.add_argument(
        "--show",
        metavar="NAME",
        help="open on a page, an exhibit, or the one that shows a key of a look file or a shader or model",
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="print the exhibits' names, and open no window")
    instead.add_argument(
        "--out",
        type=Path,
        metavar="PATH",
        help="render offscreen: the gallery's screen to a .png file, or a sheet of each page into a folder",
    )


def run(arguments: argparse.Namespace) -> None:
    # Imported late, so that --help and a bad flag need no graphics library.
    from stormgate.audit.admission import require_playable
    from stormgate.screens.gallery.catalogue import all_pages, find_exhibit

    library = Library(arguments.pack)
    require_playable(library)
    text = Text(library, arguments.lang)
    pages = all_pages(library, text)
    if arguments.show is not None:
        first = find_exhibit(pages, arguments.show)
        arguments.show, pages = first.name, [page for page in pages if first in page.exhibits]
    if arguments.list:
        _list(pages)
    elif not arguments.out:
        _visit(arguments, library, text)
    elif arguments.out.suffix.lower() == ".png":
        _picture(arguments, library, text)
    else:
        _sheets(arguments, library, text, pages)


def _app(
    arguments: argparse.Namespace, library: Library, text: Text, size: tuple[int, int]
) -> "StormGateApp":
    """It is given no folder, so the player's saves and settings are neither read nor changed."""
    from stormgate.app import StormGateApp
    from stormgate.render.display import Display

    display = Display(size, arguments.quality, offscreen=arguments.out is not None)
    return StormGateApp(library, text, SettingsFile(None), display, live=not display.offscreen)


def _list(pages: Sequence["Page"]) -> None:
    exhibits = [exhibit for page in pages for exhibit in page.exhibits]
    width = max(len(exhibit.name) for exhibit in exhibits)
    for exhibit in exhibits:
        line = f"{exhibit.name:<{width}}  {exhibit.title}"
        # It quotes a pack, whose control characters must not reach a terminal.
        print("".join(each if each.isprintable() else " " for each in line))


def _visit(arguments: argparse.Namespace, library: Library, text: Text) -> None:
    from stormgate.screens.gallery.screen import GalleryScreen

    app = _app(arguments, library, text, arguments.size)
    screen = app.shell.show(lambda services: GalleryScreen(services, app.shell.quit, arguments.show))
    if app.reloader:
        screen.follow(app.reloader)
    app.run()


def _picture(arguments: argparse.Namespace, library: Library, text: Text) -> None:
    from stormgate.render.capture import png
    from stormgate.screens.gallery.screen import GalleryScreen
    from stormgate.screens.gallery.stills import pose

    with OutputFile(arguments.out) as out:
        app = _app(arguments, library, text, arguments.size)
        screen = app.shell.show(lambda services: GalleryScreen(services, app.shell.quit, arguments.show))
        pose(app, screen.visit, screen.visit.exhibit)
        out.write(png(app.win))


def _sheets(arguments: argparse.Namespace, library: Library, text: Text, pages: Sequence["Page"]) -> None:
    from stormgate.screens.gallery.screen import GalleryScreen
    from stormgate.screens.gallery.stills import magnification, sheet, tile_size

    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file; name a folder, or a .png" if arguments.out.is_file() else error.strerror
        raise UserError(f"{arguments.out}: cannot be written: {cause}") from None
    size = tile_size(arguments.size[0])
    app = _app(arguments, library, text, size)
    screen = app.shell.show(
        lambda services: GalleryScreen(services, app.shell.quit, None, magnification(size))
    )
    screen.visit.toggle_panels()
    for page in pages:
        with OutputFile(file := arguments.out / f"{page.name}.png") as out:
            out.write(sheet(app, screen.visit, page))
        print(file, flush=True)
