"""Expedition's pages of the codex. Every figure is read from the data, so a pack's changes show here too."""

from stormgate.modes.expedition.unlocks import Grants
from stormgate.screens.expedition.codex import encounters, land, monsters, play, progress, towers
from stormgate.screens.expedition.codex.author import Author
from stormgate.screens.pages import Section
from stormgate.screens.screen import Services


def expedition_codex(services: Services, grants: Grants) -> list[Section]:
    author = Author(services)
    sections = {
        "play": play.pages(author),
        "towers": towers.pages(author),
        "land": land.ground(author),
        "buildings": land.buildings(author),
        "monsters": monsters.pages(author),
        "places": encounters.places(author),
        "events": encounters.events(author),
        "progress": progress.pages(author, grants),
        "controls": play.controls(author),
    }
    return author.sections(sections)
