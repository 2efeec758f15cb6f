"""What the recorded player does in Defense, and where."""

from msgspec.structs import asdict

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import commands, links
from stormgate.modes.defense.geometry import GATE, between
from stormgate.modes.defense.match import DefenseMatch
from stormgate.screens.defense import describe
from stormgate.screens.defense.session import Session
from stormgate.screens.notice import brief
from stormgate.screens.replays.deeds import Deed, key_of

# By the command's key in the text. One that has none goes by its stat, its element or its key.
_ICONS = {
    "place_conduit": "conduit",
    "place_hammer": "hammer",
    "move_conduit": "move",
    "sell_conduit": "sell",
    "create_link": "link",
    "remove_link": "unlink",
    "collect_crystal": "resonance",
    "call_wave": "wave",
    "set_priority": "zap",
    "attune_plain": "conduit",
    "choose_advanced": "chain",
    "purge_energy": "purge",
    "set_auto_overcharge": "overcharge",
    "buy_perk": "resonance",
}
# The section of the text that names the value of a command's field.
_NAMED_IN = {"stat": "upgrade", "element": "element", "priority": "priority", "upgrade": "advanced"}
_AT_THE_GATE = (commands.Overload, commands.Purify, commands.PurgeEnergy, commands.Overcharge)


def deed_of(session: Session, command: Command, tick: int, point: Point | None) -> Deed:
    text, fields = session.text, asdict(command)
    key = key_of(type(command))
    if isinstance(command, commands.Attune) and not command.element:
        key = "attune_plain"
    names = {name: text(f"{_NAMED_IN[name]}.{fields[name]}") for name in _NAMED_IN if fields.get(name)}
    if isinstance(command, commands.BuyPerk):
        names["perk"] = describe.perk_name(text, session.battle.spec, command.perk)
    icon = _ICONS.get(key) or fields.get("stat") or fields.get("element") or key
    # The commands from before a replay's first snapshot are taken on trust, and may name anything.
    words = text(f"deed.{key}" if f"deed.{key}" in text else "deed.other", **names)
    return Deed(icon, brief(words), tick, point)


def place_of(match: DefenseMatch, command: Command) -> Point | None:
    """Ask before it is given, since a sale or a Zap may leave nothing to point at."""
    fields, battle = asdict(command), match.battle
    if "junction" in fields:
        return battle.board.junctions[int(fields["junction"])].point
    if isinstance(command, commands.Zap) and (row := battle.world.enemies.row(command.enemy)) is not None:
        enemies = battle.world.enemies
        return battle.world.routes.point(int(enemies.route[row]), int(enemies.progress[row]))
    subject = next((fields[name] for name in ("conduit", "second", "link") if name in fields), -1)
    if conduit := battle.state.conduits.get(subject):
        return battle.point_of(conduit)
    if ends := links.all_links(battle).get(subject):
        return between(*links.link_ends(battle, *ends), 0.5)
    return GATE if isinstance(command, _AT_THE_GATE) else None
