"""The coming wave and the button that calls it; during a wave, what is left of it."""

from collections import Counter
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.modes.defense import composition
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect


def seconds_to_wave(battle: Battle) -> int:
    return -((battle.tick - battle.state.next_wave_at) // TICK_RATE)


class _Preview(NamedTuple):
    wave: int
    counts: dict[str, int]
    hp: dict[str, int]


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
        self._preview = _Preview(0, {}, {})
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
        seconds = None if fighting or state.phase is Phase.WAITING else seconds_to_wave(battle)
        return _Wave(
            self._preview,
            fighting,
            seconds,
            self.session.clock.paused,
            state.wave_leaks,
            battle.wave_is_perfect,
        )

    def _coming(self) -> _Preview:
        wave = self.state.wave + 1
        return _Preview(
            wave, composition.wave_counts(self.battle, wave), composition.wave_hp(self.battle, wave)
        )

    def _remaining(self) -> _Preview:
        world = self.battle.world
        left = Counter(arrival.kind for arrival in self.state.arrivals)
        left.update(
            {kind: int((world.enemies.kind == index).sum()) for index, kind in enumerate(world.kinds)}
        )
        return _Preview(
            self.state.wave, {kind: left[kind] for kind in world.kinds if left[kind]}, self.state.wave_hp
        )

    def paint(self, painter: Painter, model: _Wave) -> None:
        colors, styles, text, preview = painter.colors, painter.styles, self.text, model.preview
        rect = panel_places(self.session.layout).wave
        painter.box(rect, colors.card, colors.outline)
        head, foes, foot = rect.inset(11, 7).rows([20, 28, 28], gap=2)
        title = text("wave.current" if model.fighting else "wave.next", wave=preview.wave)
        if model.fighting:
            status = text("wave.left", count=sum(preview.counts.values()))
        elif model.paused:
            status = text("wave.paused")
        else:
            status = text(
                "wave.waiting" if model.seconds is None else "wave.starts_in", seconds=model.seconds
            )
        width = painter.text(status, (head.right, head.centre[1]), styles.small, colors.secondary, "right")
        painter.text(title, (head.x, head.centre[1]), styles.button, colors.text, room=head.width - width - 8)
        self._paint_foes(painter, preview, foes)

        if model.fighting:
            color, middle = colors.resonance if model.perfect else colors.danger, foot.centre[1]
            key = "wave.forgiven" if model.perfect else "wave.leaked"
            standing = text(key, count=model.leaks) if model.leaks else text("wave.perfect_so_far")
            painter.icon("resonance" if model.perfect else "gate", (foot.x + 8, middle), 16, color)
            painter.text(standing, (foot.x + 23, middle), styles.body, color, room=foot.width - 23)
        else:
            key = self.session.key_name(self.session.controls.keys.call_wave)
            tip = Tip(text("wave.call_title", key=key), text("wave.call_tip"))
            widgets.main_button(
                painter, "call wave", foot, text("wave.call"), self.session.call_wave, colors.energy, tip
            )

    def _paint_foes(self, painter: Painter, preview: _Preview, rect: Rect) -> None:
        colors, styles, text = painter.colors, painter.styles, self.text
        x, middle = rect.x, rect.centre[1]
        for kind, count in preview.counts.items():
            painter.icon(kind, (x + 9, middle), 19, colors.corruption)
            width = 21 + painter.text(
                numbers.whole(count), (x + 21, middle), styles.small_number, colors.text
            )
            about = text(
                "about.enemy",
                about=text(f"about.{kind}"),
                hp=numbers.whole(preview.hp[kind]),
                damage=self.spec.waves.enemies[kind].gate_damage,
            )
            painter.control(
                f"foe {kind}", Rect(x, rect.y, width, rect.height), tip=Tip(text(f"enemy.{kind}"), about)
            )
            x += width + 9
        lines = len(self.battle.board.awake_lines(preview.wave))
        where = text("wave.one_line" if lines == 1 else "wave.lines", count=lines)
        if painter.kit.width(where, styles.small) <= rect.right - x:
            painter.text(where, (rect.right, middle), styles.small, colors.secondary, "right")
