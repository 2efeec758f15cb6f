"""What the recorded player does in Defense, and where."""

from msgspec.structs import asdict

from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import commands, links
from stormgate.modes.defense.geometry import GATE, between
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


def deed_of(session: Session, command: Command, tick: int) -> Deed:
    text, fields = session.text, asdict(command)
    key = key_of(type(command))
    if isinstance(command, commands.Attune) and not command.element:
        key = "attune_plain"
    names = {name: text(f"{_NAMED_IN[name]}.{fields[name]}") for name in _NAMED_IN if fields.get(name)}
    if isinstance(command, commands.BuyPerk):
        names["perk"] = describe.perk_name(text, session.battle.spec, command.perk)
    icon = _ICONS.get(key) or fields.get("stat") or fields.get("element") or key
    # The commands from before a replay's first snapshot are taken on trust, and may name anything.
    return Deed(icon, brief(text(f"deed.{key}" if f"deed.{key}" in text else "deed.other", **names)), tick)


class Whereabouts:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.survey()

    def survey(self) -> None:
        """Where things stand now, since a sale leaves nothing to point at."""
        battle = self._session.battle
        self._places = {key: battle.point_of(conduit) for key, conduit in battle.state.conduits.items()}
        for link, ends in links.all_links(battle).items():
            self._places[link] = between(*links.link_ends(battle, *ends), 0.5)

    def where(self, command: Command) -> Point | None:
        """Ask before the enemies are sighted again."""
        fields, seen, battle = asdict(command), self._session.sightings, self._session.battle
        if "junction" in fields:
            return battle.board.junctions[int(fields["junction"])].point
        if isinstance(command, commands.Zap):
            rows = (seen.id == command.enemy).nonzero()[0]
            return (float(seen.x[rows[0]]), float(seen.y[rows[0]])) if len(rows) else None
        subject = next((fields[name] for name in ("conduit", "second", "link") if name in fields), -1)
        if conduit := battle.state.conduits.get(subject):
            return battle.point_of(conduit)
        return GATE if isinstance(command, _AT_THE_GATE) else self._places.get(subject)
