"""What a button and its hotkey both do."""

from stormgate.match.commands import Command, Verdict, refuse
from stormgate.modes.defense import conduits, links
from stormgate.modes.defense.commands import (
    Attune,
    BuyElement,
    MoveConduit,
    PlaceConduit,
    PlaceHammer,
    SellConduit,
    SetPriority,
    UpgradeConduit,
    UpgradeMany,
    Zap,
)
from stormgate.modes.defense.stats import PRIORITIES
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL
from stormgate.screens.defense import targets
from stormgate.screens.defense.session import Purpose, Session

HANDLINGS = ("link", "move", "sell")


def subject(session: Session) -> int | None:
    """The selected Conduit. None stands for all of them."""
    return session.selected.id if session.selected else None


def next_level(session: Session, stat: str) -> Command:
    conduit = subject(session)
    return UpgradeMany(stat, None, to_max=False) if conduit is None else UpgradeConduit(conduit, stat)


def upgrade(session: Session, stat: str, control: str) -> None:
    to_max = session.services.input.shift
    session.attempt(UpgradeMany(stat, subject(session)) if to_max else next_level(session, stat), control)


def attune(session: Session, element: str | None, control: str) -> None:
    """An element that is not owned yet is bought, and given to the selected Conduit if there is one."""
    if element is None or element in session.battle.state.holdings.elements:
        session.attempt(Attune(None if session.services.input.shift else subject(session), element), control)
    elif session.attempt(BuyElement(element), control) and session.selected:
        session.match.submit(Attune(session.selected.id, element))


def aim(session: Session, priority: str) -> None:
    conduit = None if session.services.input.shift else subject(session)
    session.attempt(SetPriority(conduit, priority), f"priority {priority}")


def aim_next(session: Session) -> None:
    names, chosen = list(PRIORITIES), conduits.chosen(session.battle, subject(session))
    chosen = [conduit for conduit in chosen if not conduit.hammer]
    aim(session, names[(names.index(chosen[0].priority) + 1) % len(names)] if chosen else names[0])


def check_handling(session: Session, handling: str) -> Verdict:
    battle, conduit = session.battle, subject(session)
    if conduit is None:
        return refuse("no_conduit")
    if handling == "sell":
        return session.match.check(SellConduit(conduit))
    if handling == "link":
        return links.check_new_link(battle)
    # Staying put is refused only for want of a place, unless moving itself is.
    stay = session.match.check(MoveConduit(conduit, battle.state.conduits[conduit].junction))
    return stay if stay.reason == NOT_IN_TRIAL else battle.afford(conduits.move_price(battle))


def handle(session: Session, handling: str, control: str) -> None:
    """Sells the selected Conduit, or picks it up to be linked or moved."""
    verdict, conduit = check_handling(session, handling), subject(session)
    if conduit is None or not verdict.allowed:
        session.react(verdict, control)
    elif handling == "sell":
        session.attempt(SellConduit(conduit))
        session.menu = None
    else:
        session.pick_up(conduit, Purpose.MOVE if handling == "move" else Purpose.LINK)


def take_hammer(session: Session) -> None:
    """Or puts it away again."""
    verdict = conduits.check_new_hammer(session.battle)
    if session.placing:
        session.placing = False
    elif verdict.allowed:
        session.placing, session.carry, session.menu, session.refusal = True, None, None, None
        session.selected_id = None
        session.services.sound.play("select")
    else:
        session.react(verdict, "tool hammer")


def build(session: Session, command: PlaceConduit | PlaceHammer, control: str | None = None) -> bool:
    """Selects what it has built."""
    done = session.attempt(command, control)
    if done and (built := session.battle.conduit_at(command.junction)):
        session.menu = None
        session.select(built.id)
    return done


def zap(session: Session) -> None:
    """The enemy that the player points at, or else the most dangerous."""
    if session.aim and isinstance(session.aim.command, Zap):
        session.attempt(session.aim.command)
    elif enemies := targets.threats(session.battle):
        session.attempt(Zap(enemies[0]), "tool zap")
    else:
        session.complain(session.text("cursor.no_enemy"))


def select_next(session: Session) -> None:
    """Along the Ley Lines, and backwards with Shift."""
    standing = sorted(session.battle.state.conduits.values(), key=lambda conduit: conduit.junction)
    if standing:
        step = -1 if session.services.input.shift else 1
        place = standing.index(session.selected) + step if session.selected else min(step, 0)
        session.select(standing[place % len(standing)].id)
