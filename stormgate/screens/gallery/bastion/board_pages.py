"""Bastion's sky, wall and pieces."""

from collections.abc import Iterator
from functools import partial

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.screens.bastion.field.board_look import BOARD_LOOK, BoardLook
from stormgate.screens.gallery.bastion import board_scripts as scripts
from stormgate.screens.gallery.bastion.curator import exhibit
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page, distinct
from stormgate.screens.gallery.scripts import called

_SKY = "bastion/cloudscape.frag bastion/backdrop.frag bastion/skylight.frag bastion/rift.frag"
_PIECE = "bastion/piece.frag bastion/fitting.frag"


def board_pages(library: Library, text: Text) -> list[Page]:
    spec, look = BastionSpec.load(library), LookFile(BOARD_LOOK, library.spec(BOARD_LOOK, BoardLook))
    return [
        Page(name, text(f"page.{name}"), distinct(exhibits(text, spec, look)))
        for name, exhibits in (("arena", _arena), ("pieces", _pieces))
    ]


def _arena(text: Text, spec: BastionSpec, look: LookFile) -> Iterator[Exhibit]:
    entries = look.entries
    for name in spec.scenarios:
        yield exhibit(
            text,
            f"arena/{name}-sky",
            partial(scripts.sky, name),
            12,
            entries(f"skies.scenarios.{name}") or entries("skies.scenarios"),
            shaders=_SKY,
            wording="arena_sky",
            values={"title": called(text, f"bastion.scenario.{name}")},
            weather=True,
        )
    omens = entries("skies.bosses", "skies.won", "skies.lost", "skies.turning_seconds")
    yield exhibit(text, "arena/omens", scripts.omens, 19, omens, weather=True)
    slow, shaders = entries("slow_motion"), "bastion/focus.frag bastion/backdrop.frag"
    yield exhibit(text, "arena/slow-motion", scripts.slow_motion, 5, slow, shaders=shaders, weather=True)
    shaders = "bastion/wall.frag bastion/masonry.frag bastion/ramparts.frag"
    yield exhibit(text, "arena/wall", scripts.gate, 9, entries("wall.*", "gate.*"), shaders=shaders)
    shaders = "bastion/column.frag bastion/flurry.frag"
    yield exhibit(text, "arena/telegraph", scripts.telegraph, 12, entries("telegraph"), shaders=shaders)


def _pieces(text: Text, spec: BastionSpec, look: LookFile) -> Iterator[Exhibit]:
    entries = look.entries
    for name in spec.pieces.types:
        yield exhibit(
            text,
            f"pieces/{name}-stone",
            partial(scripts.material, name),
            4,
            (entries(f"pieces.types.{name}") or entries("pieces.types")) + entries("pieces.lamp"),
            shaders=_PIECE,
            wording="pieces_type",
            values={"title": called(text, f"bastion.type.{name}")},
        )
    wear = entries("pieces.recoil*", "pieces.flash_seconds", "pieces.dark", "pieces.away")
    yield exhibit(text, "pieces/wear", scripts.states, 7, wear, shaders=_PIECE)
    dealings = entries("pieces.landed", "pieces.settled", "pieces.thud*", "pieces.changed", "pieces.sold")
    yield exhibit(text, "pieces/dealings", scripts.dealings, 6, dealings)
    shaders = "bastion/seam.frag bastion/row.frag"
    yield exhibit(
        text, "pieces/current", scripts.current, 11, entries("current.*", "pieces.shades"), shaders=shaders
    )
    marks, shaders = entries("marks", "pieces.gliding_seconds"), "bastion/mark.frag bastion/lane.frag"
    yield exhibit(text, "pieces/ghost", scripts.ghost, 10, marks, shaders=shaders)
