"""What stands on each hex, as far as drawing it goes."""

from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.modes.expedition import forge, sites
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Land
from stormgate.screens.expedition.field.structures_look import StructureLook, WorksLook
from stormgate.screens.expedition.session import Session


class Figure(NamedTuple):
    at: Hex
    # It changes when one thing gives way to another, and not with a level.
    name: str
    look: StructureLook
    # Only a tower has one.
    level: int = 0
    beckons: bool = False
    # A Forge's rounds of research: those done, and all of them.
    work: tuple[int, int] | None = None
    # The light that floods it, if it is only a plan.
    ghost: Color | None = None


def census(land: Land) -> tuple[object, ...]:
    """It changes whenever the figures could, and is far cheaper."""
    return (
        [(at, tower.kind, tower.level) for at, tower in land.towers.items()],
        [(at, one.kind, one.project, one.progress) for at, one in land.buildings.items()],
        [(at, site.kind, site.mined) for at, site in land.sites.items()],
        len(land.terrain),
    )


def figures_of(run: Run, look: WorksLook) -> dict[Hex, Figure]:
    land, inviting = run.land, set(sites.visitable(run))
    figures = {
        at: Figure(at, tower.kind, look.tower(tower.kind), tower.level) for at, tower in land.towers.items()
    }
    for at, one in land.buildings.items():
        work = (one.progress, forge.rounds_needed(run, at, one.project)) if one.project else None
        figures[at] = Figure(at, one.kind, look.building(one.kind), 0, at in inviting and not work, work)
    for at, site in land.sites.items():
        own = look.site(site.kind, site.element, site.mined)
        figures[at] = Figure(at, f"{site.kind} {site.mined}", own, 0, at in inviting)
    return figures


def ghost_of(session: Session, look: WorksLook) -> Figure | None:
    """What the held card would leave under the cursor. Where it does not fit, it shows on empty land only."""
    run, card, at, preview = session.run, session.held_card, session.cursor, session.preview
    if card is None or at is None or preview is None or run.land.fog[at]:
        return None
    land, kind = run.land, run.state.deck.cards[card].kind
    if not preview.after and (
        at == land.base or at in land.towers or at in land.buildings or at in land.sites
    ):
        return None
    flood = look.ghost_allowed if preview.verdict.allowed else look.ghost_refused
    category = run.spec.deck.cards[kind].category
    if category == "tower":
        level = preview.after.land.towers[at].level if preview.after else 1
        return Figure(at, kind, look.tower(kind), level, ghost=flood)
    return Figure(at, kind, look.building(kind), ghost=flood) if category == "building" else None
