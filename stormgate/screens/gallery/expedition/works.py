"""Towers, buildings and sites: each of them, and all that can happen to one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page, distinct
from stormgate.screens.gallery.expedition import works_scripts as scripts
from stormgate.screens.gallery.expedition.curator import exhibit
from stormgate.screens.gallery.expedition.works_scripts import Specimen
from stormgate.screens.gallery.scripts import called

_SHADERS = "works/standing.frag works/posing.frag works/inking.frag"
_MOST_ON_SHOW = 6


class _Curator(NamedTuple):
    text: Text
    spec: ExpeditionSpec
    look: WorksLook
    file: LookFile

    def key(self, section: str, name: str, fallback: str) -> str:
        return f"{section}.{name}" if name in getattr(self.look, section) else f"fallbacks.{fallback}"

    def parades(
        self, name: str, specimens: Sequence[Specimen], wording: str | None = None, title: str = ""
    ) -> Iterator[Exhibit]:
        """As many as it takes, each with about as many on show."""
        count = -(-len(specimens) // _MOST_ON_SHOW)
        for number in range(count):
            some = specimens[number * len(specimens) // count : (number + 1) * len(specimens) // count]
            script, entries = partial(scripts.parade, some), self.file.entries(*(one.key for one in some))
            wording = wording or name.replace("/", "_")
            made = exhibit(
                self.text,
                name,
                script,
                6,
                entries,
                shaders=_SHADERS,
                wording=wording,
                values={"title": title},
            )
            yield (
                made._replace(name=f"{name}-{number + 1}", title=f"{made.title} {number + 1}")
                if number
                else made
            )


def works_pages(library: Library, text: Text) -> list[Page]:
    look = library.spec(WORKS_LOOK, WorksLook)
    curator = _Curator(text, ExpeditionSpec.load(library), look, LookFile(WORKS_LOOK, look))
    pages = {"towers": _towers, "buildings": _buildings, "sites": _sites}
    return [Page(name, text(f"page.{name}"), distinct(make(curator))) for name, make in pages.items()]


def _towers(curator: _Curator) -> Iterator[Exhibit]:
    text, entries = curator.text, curator.file.entries
    families: dict[frozenset[str], list[Specimen]] = {}
    for kind, card in curator.spec.deck.cards.items():
        if card.category == "tower":
            specimen = Specimen(kind, f"expedition.card.{kind}", curator.key("towers", kind, "tower"))
            families.setdefault(frozenset(card.elements), []).append(specimen)
    yield from curator.parades("towers/standard", families.get(frozenset(), []))
    for element in curator.spec.map.elements:
        own, title = families.get(frozenset([element]), []), called(text, f"expedition.element.{element}")
        yield from curator.parades(f"towers/{element}", own, "towers_element", title)
    fusions = [one for elements, family in families.items() if len(elements) > 1 for one in family]
    yield from curator.parades("towers/fusions", fusions)
    levels = entries("ranks", "badge", "growth", "unit", "lean", "recoil_seconds")
    yield exhibit(text, "towers/levels", scripts.levels, 6, levels, shaders=f"works/badge.frag {_SHADERS}")
    life = entries(
        "effects.built", "effects.raised", "effects.transformed", "effects.gone", "*_seconds", "ghost_*"
    )
    yield exhibit(text, "towers/building", scripts.tower_life, 11, life, shaders=_SHADERS)


def _buildings(curator: _Curator) -> Iterator[Exhibit]:
    text, entries, look = curator.text, curator.file.entries, curator.look
    buildings = [
        Specimen(kind, f"expedition.card.{kind}", curator.key("buildings", kind, "building"))
        for kind in curator.spec.land.buildings
    ]
    yield from curator.parades("buildings/buildings", buildings)
    work = entries("progress", "income", "effects.researched", "buildings.forge")
    yield exhibit(text, "buildings/work", scripts.work, 7, work, shaders=_SHADERS)
    tiles = [
        Specimen(kind, f"expedition.card.{kind}", f"tiles.{kind}", own) for kind, own in look.tiles.items()
    ]
    yield from curator.parades("buildings/tiles", tiles)
    fallbacks = [
        Specimen(name, f"specimen.fallback_{name}", f"fallbacks.{name}", getattr(look.fallbacks, name))
        for name in look.fallbacks.__struct_fields__
    ]
    yield from curator.parades("buildings/fallbacks", fallbacks)


def _sites(curator: _Curator) -> Iterator[Exhibit]:
    kinds = curator.spec.encounters.sites
    sites = [
        Specimen(kind, f"expedition.site.{kind}", curator.key("sites", kind, "site"))
        for kind, site in kinds.items()
        if site.trigger != "mine"
    ]
    yield from curator.parades("sites/sites", sites)
    for kind in [kind for kind, site in kinds.items() if site.trigger == "mine"][:1]:
        for section in ("sources", "mines"):
            sources = [
                Specimen(
                    kind,
                    f"expedition.element.{name}",
                    curator.key(section, name, "site"),
                    None,
                    name,
                    section == "mines",
                )
                for name in curator.spec.map.elements
            ]
            yield from curator.parades(f"sites/{section}", sources)
    signs = curator.file.entries(
        "beckon", "pointer", "menace", "effects.found", "effects.gone", "effects.transformed"
    )
    yield exhibit(curator.text, "sites/visit", scripts.visit, 6, signs, shaders=_SHADERS)
