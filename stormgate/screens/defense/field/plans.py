"""What the player is about to do, for the parts of the field that preview it."""

from stormgate.modes.defense.abilities import OVERLOAD
from stormgate.modes.defense.commands import CreateLink
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.targets import Kind


def planned_link(session: Session) -> CreateLink | None:
    """The Link that a drop would make now."""
    aim = session.aim
    if not (session.carry and aim and aim.verdict.allowed and isinstance(aim.command, CreateLink)):
        return None
    # The aim can be a frame older than a sale or an undo.
    return (
        aim.command
        if {aim.command.first, aim.command.second} <= session.battle.state.conduits.keys()
        else None
    )


def aims_overload(session: Session) -> bool:
    aim = None if session.carry else session.preview
    return bool(
        aim and aim.target and aim.target.kind is Kind.GATE and OVERLOAD in session.battle.state.unlocked
    )
