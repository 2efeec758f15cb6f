"""The land, its fog, the road, the Gate and the marks of a held card."""

from collections.abc import Iterator
from functools import partial

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.expedition.field.land_look import LAND_LOOK, LandLook
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page, distinct
from stormgate.screens.gallery.expedition import land_scripts as scripts
from stormgate.screens.gallery.expedition.curator import exhibit
from stormgate.screens.gallery.scripts import called


def land_pages(library: Library, text: Text) -> list[Page]:
    look = library.spec(LAND_LOOK, LandLook)
    return [Page("hexes", text("page.hexes"), distinct(_exhibits(text, ExpeditionSpec.load(library), look)))]


def _exhibits(text: Text, spec: ExpeditionSpec, look: LandLook) -> Iterator[Exhibit]:
    entries = LookFile(LAND_LOOK, look).entries
    for kind in spec.land.terrains:
        # One with no look of its own has the first.
        own = entries(
            f"terrains.{kind}" if kind in look.terrains else "terrains", "rising_seconds", "clearing"
        )
        yield exhibit(
            text,
            f"hexes/{kind}",
            partial(scripts.terrain, kind),
            6,
            own,
            wording="hexes_terrain",
            values={"title": called(text, f"expedition.card.{kind}")},
        )
    bare = entries("ground", "bare", "rim", "camera")
    yield exhibit(text, "hexes/heath", scripts.heath, 4, bare, shaders="hex/shadow.frag")
    shaders = "hex/lit.frag hex/veil.frag hex/sky.frag"
    yield exhibit(text, "hexes/fog", scripts.fog, 7, entries("fog", "sky"), shaders=shaders, weather=True)
    yield exhibit(text, "hexes/road", scripts.road, 8, entries("road.*"))
    yield exhibit(text, "hexes/planted-gate", scripts.gate, 7, entries("gate.*"))
    shaders = "hex/mark.frag hex/outline.frag hex/emblem.frag overlay/dashes.frag overlay/circle.frag"
    yield exhibit(text, "hexes/marks", scripts.marks, 11, entries("marks.*"), shaders=shaders)
