"""The live numbers of one tower or monster, with the clock to hand."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.hexes import SPACING, Hex
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.base import ExpeditionPanel, StampedPanel
from stormgate.screens.expedition.panels.hex_card import CARD_ALPHA, PADDING
from stormgate.screens.expedition.panels.hex_facts import HexFacts, figure, percentage
from stormgate.screens.expedition.panels.top_bar import speed_controls
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.dossier import (
    Fact,
    Gauge,
    Heading,
    Line,
    Prose,
    heights,
    paint_scrolling,
)
from stormgate.screens.sightings import sight_enemies
from stormgate.screens.speed_controls import speed_width
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Action, Painter, Tip
from stormgate.ui.rect import Rect

_BAND, _GAP = 26, 4
# Field pixels beyond a monster's body within which the mouse still means it.
_LEEWAY = 8


class Subject(NamedTuple):
    is_tower: bool
    # A tower's hex, or a monster's id.
    id: int


class _Readout(NamedTuple):
    lines: tuple[Line, ...]
    clock: tuple[bool, float]


class Inspector(StampedPanel[_Readout]):
    """It keeps to its subject until the player points at another, or steps on."""

    docked = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.subject: Subject | None = None
        self._facts = HexFacts(session)
        self._speeds = speed_controls(session, "inspector ")
        self._pointed: object = None

    def follow(self) -> None:
        """Only as the pointer moves, or monsters that walk under it would take over."""
        session = self.session
        if not session.inspecting:
            self.subject = self._pointed = None
            return
        if (pointed := (session.mouse, session.cursor)) != self._pointed:
            self._pointed, self.subject = pointed, self._under_pointer() or self.subject
        if self.subject and self.subject not in self._subjects():
            self.subject = None

    def step(self, steps: int) -> None:
        if every := self._subjects():
            place = every.index(self.subject) + steps if self.subject in every else min(steps, 0)
            self.subject = every[place % len(every)]
            if (point := self.point()) and not self.session.layout.free.contains(
                self.session.camera.to_canvas(point)
            ):
                self.session.camera.glide_to(point)

    def point(self) -> tuple[float, float] | None:
        """Where its subject is on the field."""
        if self.subject is None or self.subject.is_tower:
            return self.subject and self.session.point_of(self.subject.id)
        seen = sight_enemies(self.run.world, self.session.clock.blend)
        return next(
            ((float(seen.x[row]), float(seen.y[row])) for row in np.flatnonzero(seen.id == self.subject.id)),
            None,
        )

    def _subjects(self) -> list[Subject]:
        towers = [Subject(True, at) for at in sorted(self.run.land.towers)]
        return towers + [Subject(False, each) for each in self.run.world.enemies.id.tolist()]

    def _under_pointer(self) -> Subject | None:
        session = self.session
        if session.cursor is None or session.mouse is None:
            return None
        seen, (x, y) = (
            sight_enemies(self.run.world, session.clock.blend),
            session.camera.to_field(session.mouse),
        )
        gaps = np.hypot(seen.x - x, seen.y - y) - seen.radius
        if len(gaps) and gaps.min() <= (_LEEWAY if session.by_mouse else SPACING / 2):
            return Subject(False, int(seen.id[gaps.argmin()]))
        return Subject(True, session.cursor) if session.cursor in self.run.land.towers else None

    def basis(self) -> object:
        session = self.session
        return session.inspecting and (
            session.stamp(),
            self.subject,
            session.clock.paused,
            session.clock.speed,
        )

    def build(self) -> _Readout | None:
        subject, clock = self.subject, self.session.clock
        if not self.session.inspecting:
            return None
        lines: Iterable[Line] = [Prose(self.say("inspector_idle"))]
        if subject and subject.is_tower and subject.id in self.run.land.towers:
            lines = self._tower(subject.id)
        elif subject and not subject.is_tower and (row := self.run.world.enemies.row(subject.id)) is not None:
            lines = self._monster(row)
        return _Readout(tuple(lines), (clock.paused, clock.speed))

    def _tower(self, at: Hex) -> Iterator[Line]:
        yield from self._facts.tower(at, prose=False)
        tally, towers = self.state.fight.tally, self.run.world.towers
        if tally:
            dealt = tally.damage.get(at, 0.0)
            share = dealt / max(sum(tally.damage.values()), 1)
            yield Gauge(self.say("dealt"), figure(self, dealt), share, self.symbol("damage").color)
        if at in towers.id and towers.stunned[towers.row(at)]:
            yield Fact(self.symbol("stunned"), self.name("debuff", "stunned"))

    def _monster(self, row: int) -> Iterator[Line]:
        world, whole, colors = self.run.world, self.session.kit.whole, self.session.kit.theme.colors
        enemies = world.enemies
        kind, elite = world.kinds[enemies.kind[row]], bool(enemies.elite[row])
        yield Heading(flocks.monster_symbol(self, kind, elite), flocks.monster_name(self, kind, elite))
        for name, value, most, color in (
            ("health", enemies.hp[row], enemies.max_hp[row], colors.success),
            ("shield", enemies.shield[row], enemies.max_shield[row], self.symbol("shield").color),
        ):
            if most:
                of = self.text("hud.of", value=whole(np.ceil(value)), most=whole(np.ceil(most)))
                yield Gauge(self.say(f"stat.{name}"), of, float(value / most), color)
        if enemies.armour[row]:
            armour = figure(self, enemies.armour[row] * enemies.armour_factor[row])
            yield Fact(self.symbol("armored"), self.say("stat.armour"), armour)
        yield Fact(self.symbol("fast"), self.say("stat.speed"), self._pace(row))
        yield Fact(
            self.symbol("lives"), self.say("stat.toll"), str(plans.lives_lost(self.spec.waves, kind, elite))
        )
        yield Fact(self.symbol("xp"), self.name("resource", "xp"), whole(enemies.worth[row]))
        if enemies.stealthy[row]:
            yield Fact(self.symbol("stealth"), self.say("hidden" if enemies.hidden[row] else "revealed"))
        if enemies.mired[row]:
            yield Fact(self.symbol("swamp"), self.say("mired"), percentage(enemies.mired[row]))
        for slot in np.flatnonzero(enemies.status_stacks[row]).tolist():
            status, left = (
                world.status_names[slot],
                max(enemies.status_until[row, slot] - world.tick, 0) / TICK_RATE,
            )
            parts = (
                self._facts.strength(status, int(enemies.status_strength[row, slot])),
                self.say("seconds", seconds=numbers.fixed(left, 1)),
            )
            yield Fact(
                self.symbol(status), self.name("debuff", status), self.text.listed(filter(None, parts))
            )

    def _pace(self, row: int) -> str:
        """Its last stride, which takes in all that slows or hastens it."""
        enemies = self.run.world.enemies
        pixels = (
            max(int(enemies.progress[row] - enemies.previous_progress[row]), 0) / STEPS_PER_PIXEL * TICK_RATE
        )
        return self.say("hexes_a_second", value=numbers.fixed(pixels / SPACING, 2))

    def paint(self, painter: Painter, model: _Readout) -> None:
        session, colors, column = self.session, painter.colors, self.session.layout.hex_card
        # From a fixed foot, so that no button moves from under the mouse as the subject changes.
        body = sum(heights(painter, model.lines, column.width - 2 * PADDING))
        rect = column.split_bottom(min(body + 2 * _BAND + 3 * _GAP + PADDING, column.height))[1]
        painter.control("inspector", rect)
        painter.box(rect, colors.backdrop, colors.circuit, alpha=CARD_ALPHA, glow=5)
        view, foot = rect.split_bottom(2 * _BAND + _GAP + PADDING)
        paint_scrolling(painter, f"inspector {self.subject}", view.inset(PADDING, _GAP), model.lines)
        head, clock = (
            foot.inset(PADDING - 3, 0)._replace(y=foot.y + 3, height=2 * _BAND + _GAP).rows([1, 1], _GAP)
        )
        title, *places = head.columns([head.width - 3 * (_BAND + _GAP), *[_BAND] * 3], _GAP)
        painter.text(
            self.say("inspector"),
            (title.x + 3, title.centre[1]),
            painter.styles.label,
            colors.circuit,
            room=title.width,
        )
        buttons: tuple[tuple[str, str, Action, str], ...] = (
            ("previous", "left", partial(self.step, -1), self.say("inspect_previous")),
            ("next", "right", partial(self.step, 1), self.say("inspect_next")),
            (
                "close",
                "unlink",
                session.toggle_inspector,
                session.keyed(self.text("summary.close"), "inspector"),
            ),
        )
        for (name, icon, action, label), place in zip(buttons, places, strict=True):
            widgets.button(painter, f"inspector {name}", place, "", action, icon=icon, tip=Tip(label, ""))
        self._speeds.paint_row(painter, clock, speed_width(session, False) > clock.width)


class InspectorMark(ExpeditionPanel[Rect]):
    """Brackets round the inspector's subject."""

    docked = True

    def __init__(self, session: Session, inspector: Inspector) -> None:
        super().__init__(session)
        self._inspector = inspector

    def model(self) -> Rect | None:
        camera, subject = self.session.camera, self._inspector.subject
        if not subject or not (point := self._inspector.point()):
            return None
        across = round(camera.scale * SPACING * (1.0 if subject.is_tower else 0.7))
        return Rect.around(camera.to_canvas(point), across, across)

    def paint(self, painter: Painter, model: Rect) -> None:
        arm = model.width / 4
        for color, thickness in ((painter.colors.backdrop, 5), (painter.colors.circuit, 2)):
            for x, across in ((model.x, arm), (model.right, -arm)):
                for y, down in ((model.y, arm), (model.bottom, -arm)):
                    painter.line((x, y), (x + across, y), color, thickness)
                    painter.line((x, y), (x, y + down), color, thickness)
