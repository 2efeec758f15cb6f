"""Bastion's pages of the codex. Every figure is read from the data, so a pack's changes show here too."""

from stormgate.modes.bastion.unlocks import Grants
from stormgate.screens.bastion.codex import enemies, pieces, play, progress
from stormgate.screens.bastion.codex.author import Author
from stormgate.screens.pages import Section
from stormgate.screens.screen import Services


def bastion_codex(services: Services, grants: Grants) -> list[Section]:
    """A thing's page is keyed by its section and its id, as `enemy blot`."""
    author = Author(services, grants)
    return author.sections(
        {
            "play": play.pages(author),
            "shapes": pieces.shapes(author),
            "types": pieces.types(author),
            "synergies": pieces.synergies(author),
            "enemies": enemies.ordinary(author),
            "bosses": enemies.bosses(author),
            "growth": progress.in_a_run(author),
            "progress": progress.between_runs(author),
            "controls": play.controls(author),
        }
    )
