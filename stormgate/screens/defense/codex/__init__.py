"""Defense's pages of the codex. Every figure is read from the data, so a pack's changes show here too."""

from collections.abc import Mapping

from stormgate.modes.defense.legacy import Legacy
from stormgate.screens.defense.codex import arsenal, controls, network, progress, threats
from stormgate.screens.defense.codex.author import Author
from stormgate.screens.pages import Section
from stormgate.screens.screen import Services


def defense_codex(services: Services, grants: Mapping[str, int]) -> list[Section]:
    author = Author(services)
    sections = {
        "enemies": (*threats.enemies(author), *network.merging_pages(author)),
        "arsenal": arsenal.weapons(author),
        "elements": arsenal.elements(author),
        "links": network.link_pages(author),
        "storm": threats.storm(author),
        "currencies": progress.currencies(author),
        "prestige": progress.prestige(author),
        "progress": progress.feats(author, Legacy.granted(grants)),
        "controls": controls.pages(author),
    }
    return author.sections(sections)
