"""The coming wave and the button that calls it; during a wave, what is left of it."""

import math
from collections import Counter
from functools import partial
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import composition, enemies
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.frame import bar_places, panel_places
from stormgate.screens.defense.session import Session
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_BEARINGS = ("east", "north_east", "north", "north_west", "west", "south_west", "south", "south_east")


def seconds_to_wave(battle: Battle) -> int:
    return -((battle.tick - battle.state.next_wave_at) // TICK_RATE)


class _Preview(NamedTuple):
    wave: int
    overflow: bool
    hp: dict[str, int]
    # How many of each kind, on each line.
    foes: Counter[tuple[int, str]]

    def kinds(self, line: int | None = None) -> dict[str, int]:
        counts = {
            kind: sum(count for key, count in self.foes.items() if key[1] == kind and line in (None, key[0]))
            for kind in self.hp
        }
        return {kind: count for kind, count in counts.items() if count}


class _Wave(NamedTuple):
    preview: _Preview
    fighting: bool
    seconds: int | None
    paused: bool
    leaks: int
    perfect: bool


class WaveCard(DefensePanel[_Wave]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._preview = _Preview(0, False, {}, Counter())
        self._previewed: object = None

    def model(self) -> _Wave:
        battle, state = self.battle, self.state
        fighting = battle.fighting or state.phase is Phase.DEFEAT
        basis = (
            fighting,
            state.wave,
            state.corruption,
            len(state.arrivals),
            len(battle.world.enemies),
            state.tally.kills,
        )
        if basis != self._previewed:
            self._previewed, self._preview = basis, self._remaining() if fighting else self._coming()
        seconds = None if fighting or state.phase is Phase.WAITING else max(seconds_to_wave(battle), 0)
        return _Wave(
            self._preview,
            fighting,
            seconds,
            self.session.clock.paused,
            state.wave_leaks,
            battle.wave_is_perfect,
        )

    def _coming(self) -> _Preview:
        coming = composition.coming_wave(self.battle)
        foes = Counter((arrival.line, arrival.kind) for arrival in composition.plan(self.battle, coming))
        return _Preview(coming.wave, coming.overflow, coming.hp, foes)

    def _remaining(self) -> _Preview:
        world, state = self.battle.world, self.state
        foes = Counter((arrival.line, arrival.kind) for arrival in state.arrivals)
        foes.update(
            zip(
                world.enemies.route.tolist(),
                (world.kinds[kind] for kind in world.enemies.kind.tolist()),
                strict=True,
            )
        )
        return _Preview(state.wave, state.in_overflow, state.wave_hp, foes)

    def paint(self, painter: Painter, model: _Wave) -> None:
        colors, styles, text, preview, layout = (
            painter.colors,
            painter.styles,
            self.text,
            model.preview,
            self.session.layout,
        )
        if self.session.tabs.collapsed:
            place = bar_places(layout).call
            if model.fighting:
                painter.text(
                    self._status(model), place.centre, styles.body, colors.secondary, "centre", place.width
                )
            else:
                self._paint_call(painter, place, model)
            return
        rect = panel_places(layout).wave
        boss = any(self.spec.waves.enemies[kind].boss for kind in preview.kinds())
        painter.box(rect, colors.card, colors.corruption if boss and not model.fighting else colors.outline)
        head, foes, lines, foot = rect.inset(10, 7).rows([20, 28, 30, 30], gap=2)
        name = text("hud.overflow" if preview.overflow else "hud.wave", wave=preview.wave)
        width = painter.text(
            self._status(model), (head.right, head.centre[1]), styles.small, colors.secondary, "right"
        )
        title, ink = (
            name if model.fighting else text("wave.next", wave=name),
            colors.corruption if preview.overflow else colors.text,
        )
        painter.text(title, (head.x, head.centre[1]), styles.button, ink, room=head.width - width - 8)
        self._paint_foes(painter, preview, foes)
        self._paint_lines(painter, preview, lines)
        if model.fighting:
            self._paint_standing(painter, model, foot)
        else:
            self._paint_call(painter, foot, model)

    def _status(self, model: _Wave) -> str:
        if model.fighting:
            return self.text("wave.left", count=model.preview.foes.total())
        if model.paused:
            return self.text("wave.paused")
        return self.text("wave.waiting" if model.seconds is None else "wave.starts_in", seconds=model.seconds)

    def _paint_standing(self, painter: Painter, model: _Wave, rect: Rect) -> None:
        colors, middle = painter.colors, rect.centre[1]
        perfect = model.perfect and not model.preview.overflow
        if model.leaks:
            key = "wave.forgiven" if perfect else "wave.leaked"
        else:
            key = "wave.perfect_so_far" if perfect else "wave.hold"
        color = colors.resonance if perfect else colors.danger
        painter.icon("resonance" if perfect else "gate", (rect.x + 8, middle), 16, color)
        painter.text(
            self.text(key, count=model.leaks),
            (rect.x + 23, middle),
            painter.styles.body,
            color,
            room=rect.width - 23,
        )

    def _paint_call(self, painter: Painter, rect: Rect, model: _Wave) -> None:
        session, colors, overflow = self.session, painter.colors, model.preview.overflow
        label = self.text("wave.call_overflow" if overflow else "wave.call")
        tip = Tip(session.keyed(label, self.keys.call_wave), self.text("wave.call_tip"))
        widgets.main_button(
            painter,
            "call wave",
            rect,
            label,
            session.call_wave,
            colors.corruption if overflow else colors.energy,
            tip,
        )

    def _paint_foes(self, painter: Painter, preview: _Preview, rect: Rect) -> None:
        colors, text, whole, battle = painter.colors, self.text, painter.kit.whole, self.battle
        x, middle = rect.x, rect.centre[1]
        for kind, count in preview.kinds().items():
            painter.icon(kind, (x + 9, middle), 19, colors.corruption)
            width = 22 + painter.text(
                whole(count), (x + 22, middle), painter.styles.small_number, colors.text
            )
            about = text(
                "about.enemy",
                about=text(f"about.{kind}"),
                hp=whole(preview.hp[kind]),
                damage=enemies.leak_damage(battle, kind),
                reward=whole(
                    enemies.kill_reward(
                        battle, kind, battle.overflow_wave if preview.overflow else preview.wave
                    )
                ),
            )
            painter.control(
                f"foe {kind}",
                Rect(x, rect.y, width, rect.height),
                partial(self.session.services.shell.open_codex, kind),
                Tip(text(f"enemy.{kind}"), about),
            )
            x += width + 14

    def _paint_lines(self, painter: Painter, preview: _Preview, rect: Rect) -> None:
        """For each Ley Line, a dial whose dot lies towards its entry, and how many it brings."""
        colors, text, lines = painter.colors, self.text, sorted({line for line, _ in preview.foes})
        for line, cell in zip(lines, rect.columns([1] * max(len(lines), 4)), strict=False):
            kinds, (x, y) = preview.kinds(line), self.battle.board.lines[line].path[0]
            angle, centre = math.atan2(y, x), (cell.x + 9, cell.centre[1])
            rim = centre[0] + 7.5 * math.cos(angle), centre[1] - 7.5 * math.sin(angle)
            boss = any(self.spec.waves.enemies[kind].boss for kind in kinds)
            painter.box(
                Rect.around(centre, 16, 16), None, colors.outline.towards(colors.muted, 0.4), corner=8
            )
            painter.line(centre, rim, colors.charge, 1.5)
            painter.box(Rect(rim[0] - 3, rim[1] - 3, 6, 6), colors.corruption, corner=3)
            ink = colors.corruption if boss else colors.secondary
            painter.text(
                str(sum(kinds.values())),
                (cell.x + 22, centre[1]),
                painter.styles.small,
                ink,
                room=cell.width - 23,
            )
            bearing = text(f"bearing.{_BEARINGS[round(angle / math.tau * 8) % 8]}")
            about = "\n".join(
                text("wave.foes", count=count, enemy=text(f"enemy.{kind}")) for kind, count in kinds.items()
            )
            painter.control(f"line {line}", cell, tip=Tip(text("wave.line", bearing=bearing), about))
