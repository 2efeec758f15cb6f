"""Conduits: each element, level, honour and status, and being built, moved and sold."""

from collections.abc import Iterator
from functools import partial

from stormgate.modes.defense import commands
from stormgate.modes.defense.legacy import mastery
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.field.look import PLAIN
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE, row
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_GAP, _NAMES_AT = 80, -26
_LEVELS = (0.0, 0.25, 0.5, 0.75, 1.0)
_SECONDS_A_LEVEL = 0.3


def conduit_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit, count = curator.exhibit, len(curator.elements)
    everyone = row(count, _GAP)
    keys = "elements.*.core elements.*.model"
    yield exhibit("conduits/all", partial(_line_up, curator, False), 8, keys, sites=everyone)
    for element in curator.elements:
        key, values = curator.element_key(element), {"element": curator.element_name(element)}
        yield exhibit(
            f"conduits/{element or PLAIN}",
            partial(_element, element),
            8,
            f"{key}.core {key}.model {key}.burst {key}.aura {key} conduit.shadow conduit.tether",
            wording="conduit_element" if element else "conduit_plain",
            values=values,
            sites=row(1, 0),
        )
    keys = "conduit.upgrade* elements.plain.core"
    grid = [site for y in (BESIDE + _GAP, BESIDE, -BESIDE) for site in row(len(_LEVELS), _GAP, y)]
    yield exhibit("conduits/levels", _levels, 8, keys, sites=grid)
    levels = sum(upgrade.levels for upgrade in curator.spec.arsenal.upgrades.values())
    seconds = min(levels, 30) * _SECONDS_A_LEVEL + 2
    yield exhibit("conduits/upgrading", _upgrading, seconds, f"effects.upgraded {keys}", sites=row(1, 0))
    yield exhibit("conduits/mastery", partial(_mastery, curator), 8, "elements.*.aura", sites=everyone)
    yield exhibit("conduits/legendary", partial(_line_up, curator, True), 8, "conduit.legend", sites=everyone)
    for status in curator.look.conduit.statuses:
        if status in curator.spec.combat.statuses:
            script, values = partial(_status, curator, status), {"status": curator.plainly(status)}
            keys = f"conduit.statuses.{status}"
            yield exhibit(
                f"conduits/{status}", script, 6, keys, wording="conduit_status", values=values, sites=everyone
            )
    keys = "effects.built effects.sold effects.undone conduit"
    yield exhibit("conduits/building", _building, 8.5, keys, sites=row(2, _GAP))
    yield exhibit(
        "conduits/advanced", _advanced, 3, "effects.advanced", sites=[(-150, 50), (-190, -45), (-240, 45)]
    )


def _line_up(curator: Curator, legendary: bool, cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE - 10), _GAP * len(curator.elements) + 20, 150)
    for junction, element in enumerate(curator.elements):
        cast.conduit(junction, element, legendary=legendary)
        cast.label(curator.element_name(element), (cast.board.junctions[junction].point[0], _NAMES_AT))
    cast.pose(1)
    yield 0


def _element(element: str | None, cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE - 4), 130, 120)
    others = [each for each in cast.spec.arsenal.elements if each != element]
    conduit = cast.conduit(0, None if element else next(iter(others), None))
    cast.state.holdings.elements += cast.spec.arsenal.elements
    yield 0.2
    cast.do(commands.Attune(conduit, element))
    cast.pose(1.5)
    yield 3
    cast.say("upgraded")
    for stat in UPGRADE_STATS:
        cast.do(commands.UpgradeMany(stat, conduit))
    yield 2.4
    if element:
        cast.say("mastered")
        cast.state.legacy.perks[mastery(element)] = len(cast.spec.prestige.mastery.prices)


def _levels(cast: Cast) -> Script:
    cast.frame((MIDDLE - 30, BESIDE - 6), _GAP * len(_LEVELS) + 80, 280)
    for line, stat in enumerate(UPGRADE_STATS):
        for place, share in enumerate(_LEVELS):
            conduit = cast.state.conduits[cast.conduit(line * len(_LEVELS) + place, upgrades={stat: share})]
            x, y = cast.battle.point_of(conduit)
            cast.label(str(conduit.levels[stat]), (x + 28, y - 24))
            if not place:
                cast.label(cast.text(f"upgrade.{stat}"), (x - 64, y))
    cast.pose(1)
    yield 0


def _upgrading(cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE - 4), 130, 120)
    conduit = cast.conduit(0)
    yield 0.5
    for stat in UPGRADE_STATS:
        for level in range(1, cast.spec.arsenal.upgrades[stat].levels + 1):
            cast.do(commands.UpgradeConduit(conduit, stat))
            cast.say("level", stat=cast.text(f"upgrade.{stat}"), level=level)
            if level > 4:
                cast.pose(0.15)
            yield _SECONDS_A_LEVEL


def _mastery(curator: Curator, cast: Cast) -> Script:
    yield from _line_up(curator, False, cast)
    for level in range(len(cast.spec.prestige.mastery.prices), 0, -1):
        cast.state.legacy.perks |= {mastery(element): level for element in cast.spec.arsenal.elements}
        cast.say("mastery", level=level)
        yield 1.6


def _status(curator: Curator, status: str, cast: Cast) -> Script:
    yield from _line_up(curator, False, cast)
    for conduit in cast.state.conduits:
        cast.afflict(cast.world.towers, conduit, status)


def _building(cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE - 14), 210, 150)
    yield 0.6
    cast.say("built")
    cast.do(commands.PlaceConduit(0))
    cast.pose(0.15)
    conduit = next(iter(cast.state.conduits), 0)
    deeds = (
        ("moved", commands.MoveConduit(conduit, 1)),
        ("sold", commands.SellConduit(conduit)),
        ("undone", commands.Undo()),
        ("undone", commands.Undo()),
    )
    for caption, command in deeds:
        yield 1.5
        cast.say(caption)
        cast.do(command)


def _advanced(cast: Cast) -> Script:
    cast.frame((-110, 0), 380, 240)
    for junction in range(3):
        cast.conduit(junction)
    yield 0.6
    cast.do(commands.ChooseAdvanced(next(iter(cast.spec.arsenal.advanced.choices), "")))
    cast.pose(0.2)
