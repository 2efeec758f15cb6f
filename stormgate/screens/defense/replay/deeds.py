"""What the recorded player does: a list in a corner, and a ring where it happens."""

import re
from typing import NamedTuple

from msgspec.structs import asdict

from stormgate.combat.units import TICK_RATE, ticks
from stormgate.content.spec import Point
from stormgate.match.commands import Command
from stormgate.modes.defense import commands, links
from stormgate.modes.defense.geometry import GATE, between
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.overlays import corner
from stormgate.screens.defense.session import Session
from stormgate.screens.notice import brief
from stormgate.screens.replays.look import replay_look
from stormgate.ui import numbers
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_WIDTH, _ROW, _GAP = 264, 22, 3
_RING, _MOST_RINGS = 24, 6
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


class Deed(NamedTuple):
    icon: str
    words: str
    tick: int
    times: int = 1


def key_of(kind: type[Command]) -> str:
    """In the text's section `deed`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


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


def recent_deeds(session: Session, most: int) -> list[Deed]:
    """The latest first. They are read from the log, so they are there after a seek too."""
    match, deeds = session.match, list[Deed]()
    oldest = match.tick - ticks(replay_look(session.services.library).deeds.listed_seconds)
    for tick, command in reversed(match.log):
        if tick < oldest:
            break
        deed = deed_of(session, command, tick)
        if deeds and deeds[-1].words == deed.words:
            deeds[-1] = deeds[-1]._replace(times=deeds[-1].times + 1)
        elif len(deeds) == most:
            break
        else:
            deeds.append(deed)
    return deeds


class DeedList(DefensePanel[tuple[Deed, ...]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._read: tuple[object, tuple[Deed, ...]] = None, ()

    @property
    def _most(self) -> int:
        return (
            1 if self.session.layout.cramped else replay_look(self.session.services.library).deeds.most_listed
        )

    def place(self) -> Rect:
        return corner(self.session, (_WIDTH, self._most * (_ROW + _GAP)), right=True)

    def model(self) -> tuple[Deed, ...] | None:
        session = self.session
        basis = len(session.match.log), session.match.tick // TICK_RATE, session.layout, self.text.language
        if basis != self._read[0]:
            self._read = basis, tuple(recent_deeds(session, self._most))
        return None if session.dialog else self._read[1] or None

    def paint(self, painter: Painter, model: tuple[Deed, ...]) -> None:
        colors, styles, place = painter.colors, painter.styles, self.place()
        for number, deed in enumerate(model):
            words = (
                self.text("deed.times", deed=deed.words, count=deed.times) if deed.times > 1 else deed.words
            )
            clock = numbers.clock(deed.tick / TICK_RATE)
            trim = 44 + painter.kit.width(clock, styles.tiny)
            style = style_for(painter.kit, words, place.width - trim, styles.caption, styles.tiny)
            width = min(round(painter.kit.width(words, style) + trim), place.width)
            row = Rect(place.right - width, place.y + number * (_ROW + _GAP), width, _ROW)
            middle, ink = row.centre[1], colors.secondary if number else colors.text
            painter.box(row, colors.backdrop, colors.outline if number else colors.energy, alpha=0.92)
            painter.icon(deed.icon, (row.x + 14, middle), 13, colors.secondary if number else colors.energy)
            painter.text(words, (row.x + 26, middle), style, ink, room=row.width - trim + 1)
            painter.text(clock, (row.right - 8, middle), styles.tiny, colors.muted, "right")


class _Ring(NamedTuple):
    point: Point
    icon: str
    moment: float


class DeedRings(DefensePanel[tuple[_Ring, ...]]):
    """Stands in for the pointer, which is not recorded."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rings: dict[Point, _Ring] = {}
        self._seen = len(session.match.log)
        self._survey()

    def forget(self) -> None:
        """After a seek: what lay between was not seen to happen."""
        self._rings, self._seen = {}, len(self.session.match.log)
        self._survey()

    def follow(self) -> None:
        """Call it after the frame's ticks, and before the enemies are sighted again."""
        session = self.session
        if fresh := session.match.log[self._seen :]:
            for tick, command in fresh:
                point = self._where(command)
                # A ring runs its course first, or fast-forward would make it flicker.
                if point and point not in self._rings and len(self._rings) < _MOST_RINGS:
                    self._rings[point] = _Ring(point, deed_of(session, command, tick).icon, session.now)
            self._seen += len(fresh)
            self._survey()

    def _survey(self) -> None:
        """Where things stand now, since a sale leaves nothing to point at."""
        battle = self.battle
        self._places = {key: battle.point_of(conduit) for key, conduit in battle.state.conduits.items()}
        for link, ends in links.all_links(battle).items():
            self._places[link] = between(*links.link_ends(battle, *ends), 0.5)

    def _where(self, command: Command) -> Point | None:
        fields, seen = asdict(command), self.session.sightings
        if "junction" in fields:
            return self.battle.board.junctions[int(fields["junction"])].point
        if isinstance(command, commands.Zap):
            rows = (seen.id == command.enemy).nonzero()[0]
            return (float(seen.x[rows[0]]), float(seen.y[rows[0]])) if len(rows) else None
        subject = next((fields[name] for name in ("conduit", "second", "link") if name in fields), None)
        if conduit := self.state.conduits.get(-1 if subject is None else subject):
            return self.battle.point_of(conduit)
        return (
            GATE
            if isinstance(command, _AT_THE_GATE)
            else self._places.get(-1 if subject is None else subject)
        )

    def model(self) -> tuple[_Ring, ...] | None:
        since = self.session.now - replay_look(self.session.services.library).deeds.ringed_seconds
        self._rings = {point: ring for point, ring in self._rings.items() if ring.moment > since}
        return tuple(self._rings.values()) or None

    def paint(self, painter: Painter, model: tuple[_Ring, ...]) -> None:
        colors, layout = painter.colors, self.session.layout
        for ring in model:
            left = painter.since(ring.moment, replay_look(self.session.services.library).deeds.ringed_seconds)
            painter.opacity = min(3 * left, 1.0)
            x, y = layout.to_canvas(ring.point)
            radius = max(_RING * layout.scale, 12) * (1 if painter.kit.calm else 1 + 0.8 * left**6)
            circle = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
            painter.box(circle.inset(-2), None, colors.backdrop, corner=radius + 2, thickness=6)
            painter.box(circle, None, colors.energy, corner=radius, thickness=2)
            badge = Rect.around((x + 0.8 * radius, y - 0.8 * radius), 20, 20)
            painter.box(badge, colors.backdrop, colors.energy, corner=10)
            painter.icon(ring.icon, badge.centre, 12, colors.energy)
