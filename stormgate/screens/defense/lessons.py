"""What a new player has to learn: when each lesson applies, where it points, what shows it is learnt."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities, commands, conduits, events, links, perks, prestige
from stormgate.modes.defense.geometry import GATE
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.clearings import samples
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.tutor import Lesson


class Spot(NamedTuple):
    """On the field."""

    anchor: Point
    # For a drag, where it ends.
    towards: Point | None = None


# A spot, or the name of a control; None while the lesson does not apply.
Aim = Spot | str | None


def _junction_on(session: Session, line: int) -> Aim:
    free = [
        junction.point
        for index, junction in enumerate(session.battle.board.junctions)
        if junction.line == line and session.match.check(commands.PlaceConduit(index)).allowed
    ]
    if not free:
        return None
    if not session.match.setup.trial:
        return Spot(free[len(free) // 2])
    # A Trial's map has poor junctions on purpose.
    battle = session.battle
    (x, y), reach = samples(battle.board.lines[line].path, 4), battle.spec.arsenal.conduit.range
    return Spot(max(free, key=lambda at: np.count_nonzero(np.hypot(x - at[0], y - at[1]) <= reach)))


def _first_junction(session: Session) -> Aim:
    return _junction_on(session, session.battle.board.awake_lines(1)[0])


def _bare_line(session: Session) -> Aim:
    battle = session.battle
    held = {battle.board.junctions[conduit.junction].line for conduit in battle.state.conduits.values()}
    bare = [line for line in battle.board.awake_lines(battle.state.waves_done + 1) if line not in held]
    return _junction_on(session, bare[0]) if held and bare else None


def _crystal(session: Session) -> Aim:
    return next((Spot((crystal.x, crystal.y)) for crystal in session.battle.state.crystals.values()), None)


def _upgradable(session: Session) -> Aim:
    for conduit in [session.selected] if session.selected else session.battle.state.conduits.values():
        for stat in UPGRADE_STATS:
            if session.match.check(commands.UpgradeConduit(conduit.id, stat)).allowed:
                if not session.selected:
                    return Spot(session.battle.point_of(conduit))
                return (
                    f"upgrade {stat}"
                    if session.tabs.showing is Tab.CONDUITS
                    else _on(session, Tab.UPGRADES, f"upgrade {stat}")
                )
    return None


def _link(session: Session) -> Aim:
    battle = session.battle
    if not links.check_new_link(battle).allowed:
        return None
    for pair in combinations(battle.state.conduits, 2):
        if (
            session.match.check(commands.CreateLink(*pair)).allowed
            and links.preview_link(battle, *pair).crossing_lines
        ):
            return Spot(*links.link_ends(battle, *pair))
    return None


def _gate(session: Session) -> Aim:
    return Spot(GATE) if session.match.check(commands.Overload()).allowed else None


def _enemy(session: Session) -> Aim:
    seen = session.sightings
    if not len(seen.id) or not abilities.check_any_zap(session.battle).allowed:
        return None
    leader = int(seen.progress.argmax())
    return Spot((float(seen.x[leader]), float(seen.y[leader])))


def _hammer(session: Session) -> Aim:
    """It is worth little before there is a Link."""
    battle = session.battle
    if battle.fighting or not len(battle.world.links) or not conduits.check_new_hammer(battle).allowed:
        return None
    return "tool hammer"


def _stone(session: Session) -> Aim:
    seen, kinds = session.sightings, session.battle.world.kinds
    rows = (seen.kind == (kinds.index("stone") if "stone" in kinds else -1)).nonzero()[0]
    return Spot((float(seen.x[rows[0]]), float(seen.y[rows[0]]))) if len(rows) else None


def _half_attuned(session: Session) -> Aim:
    battle, standing = session.battle, session.battle.state.conduits
    if battle.fighting or not battle.state.holdings.elements:
        return None
    for ends in links.all_links(battle).values():
        plain = [standing[end] for end in ends if not standing[end].element]
        if len(plain) == 1 and not plain[0].hammer:
            return Spot(battle.point_of(plain[0]))
    return None


def _open_triangle(session: Session) -> Aim:
    battle = session.battle
    if battle.fighting or not links.check_new_link(battle).allowed:
        return None
    for one, other in combinations(links.all_links(battle).values(), 2):
        loose = sorted(set(one) ^ set(other))
        if len(loose) == 2 and session.match.check(commands.CreateLink(*loose)).allowed:
            return Spot(*links.link_ends(battle, *loose))
    return None


def _sight(session: Session) -> Aim:
    shown = session.sight.outlook.forecast and session.tabs.showing not in (None, Tab.MASTERY)
    return "storm sight" if shown and session.battle.state.conduits else None


def _on(session: Session, tab: Tab | None, control: str) -> str:
    """The control, or the tab that leads to it."""
    return control if tab is None or session.tabs.showing is tab else f"tab {tab}"


def _offer(session: Session, tab: Tab | None, offers: dict[str, Command]) -> Aim:
    """The first of those controls whose command would go through. A wave is no time to read about it."""
    if session.battle.fighting:
        return None
    return next(
        (_on(session, tab, name) for name, command in offers.items() if session.match.check(command).allowed),
        None,
    )


def _element(session: Session) -> Aim:
    elements = session.battle.spec.arsenal.elements
    return _offer(session, Tab.ELEMENTS, {f"element {name}": commands.BuyElement(name) for name in elements})


def _attune(session: Session) -> Aim:
    owned = session.battle.state.holdings.elements
    return _offer(session, Tab.ELEMENTS, {f"element {name}": commands.Attune(None, name) for name in owned})


def _advanced(session: Session) -> Aim:
    choices = session.battle.spec.arsenal.advanced.choices
    return _offer(
        session, Tab.MASTERY, {f"advanced {name}": commands.ChooseAdvanced(name) for name in choices}
    )


def _shop(session: Session) -> Aim:
    # Not Mastery, which is worth nothing before there are elements.
    battle = session.battle
    useful = perks.shop(battle) if battle.state.holdings.elements else battle.spec.prestige.perks
    return _offer(session, Tab.MASTERY, {f"perk {name}": commands.BuyPerk(name) for name in useful})


def _prestige(session: Session) -> Aim:
    battle = session.battle
    return "prestige" if battle.state.phase is Phase.BREAK and prestige.is_on_offer(battle) else None


# The most urgent first.
LESSONS = {
    "build": Lesson(_first_junction, events.ConduitPlaced),
    "crystal": Lesson(_crystal),
    "line": Lesson(_bare_line),
    "stone": Lesson(_stone, events.EnemyKilled, lambda kill: kill.type == "stone"),
    "link": Lesson(_link, events.LinkCreated),
    "overload": Lesson(_gate, events.OverloadFired),
    "upgrade": Lesson(_upgradable, events.UpgradePurchased),
    "zap": Lesson(_enemy, events.ZapFired),
    "prestige": Lesson(_prestige, events.Prestiged),
    "element": Lesson(_element, events.ElementBought),
    "attune": Lesson(_attune, events.ConduitAttuned),
    "pair": Lesson(_half_attuned, events.LinkAttuned),
    "circuit": Lesson(_open_triangle, events.CircuitClosed),
    "hammer": Lesson(_hammer, events.ConduitPlaced, lambda built: built.hammer),
    "sight": Lesson(_sight),
    "advanced": Lesson(_advanced, events.AdvancedChosen),
    "purify": Lesson(lambda session: _offer(session, None, {"purify": commands.Purify()}), events.Purified),
    "shop": Lesson(_shop, events.PerkBought),
    "purge": Lesson(
        lambda session: _offer(session, Tab.UPGRADES, {"purge": commands.PurgeEnergy()}), events.EnergyPurged
    ),
    "overcharge": Lesson(
        lambda session: _offer(session, Tab.UPGRADES, {"overcharge": commands.Overcharge()}),
        events.Overcharged,
    ),
}
