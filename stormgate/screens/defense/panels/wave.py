"""The coming wave and the button that calls it; during a wave, what is left of it."""

from functools import partial
from typing import NamedTuple

from stormgate.combat.units import TICK_RATE
from stormgate.content.spec import Color
from stormgate.modes.defense import enemies
from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import Phase
from stormgate.screens.defense import sight_words
from stormgate.screens.defense.layout import Form
from stormgate.screens.defense.panels.bar_places import bar_places
from stormgate.screens.defense.panels.base import DockedPanel
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.sight_row import paint_sight_row
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.roster import RollCall, Roster
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood, Outlook
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import widgets
from stormgate.ui.fitting import style_for, wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_TILE_HEIGHT, _SKULL, _FOE_GAP = 106, 20, 14


def seconds_to_wave(battle: Battle) -> int:
    return -((battle.tick - battle.state.next_wave_at) // TICK_RATE)


class _Wave(NamedTuple):
    roster: Roster
    seconds: int | None
    paused: bool
    leaks: int
    perfect: bool
    waits: bool
    outlook: Outlook
    progress: float


def _wave(session: Session, roll_call: RollCall) -> _Wave:
    battle, state, roster = session.battle, session.battle.state, roll_call.roster
    seconds = None if roster.begun or state.phase is Phase.WAITING else max(seconds_to_wave(battle), 0)
    waits, sight = session.services.settings.values.pause_at_breaks, session.sight
    standing = state.wave_leaks, battle.wave_is_perfect
    return _Wave(roster, seconds, session.clock.paused, *standing, waits, sight.outlook, sight.progress)


def _standing(painter: Painter, session: Session, wave: _Wave) -> tuple[str, str, Color]:
    """Of a wave that has begun: the key of its words, its icon and its colour."""
    if wave.perfect and not wave.roster.overflow:
        key, colors = "wave.forgiven" if wave.leaks else "wave.perfect_so_far", painter.colors
        # A Trial leaves no crystal.
        return (
            (key, "done", colors.success)
            if session.match.setup.trial
            else (key, "resonance", colors.resonance)
        )
    return "wave.leaked" if wave.leaks else "wave.hold", "gate", painter.colors.danger


def _paint_call(painter: Painter, session: Session, rect: Rect, wave: _Wave, alone: bool) -> None:
    """When it is `alone`, without the card, it counts down and its tip says who is coming."""
    text, colors, styles, overflow = session.text, painter.colors, painter.styles, wave.roster.overflow
    name = label = text("wave.call_overflow" if overflow else "wave.call")
    about = [text("wave.call_tip")]
    if alone:
        about += [
            text("wave.foes", count=count, enemy=text(f"enemy.{kind}"))
            for kind, count in wave.roster.kinds().items()
        ]
        if wave.outlook.mood is Mood.READY and wave.outlook.forecast:
            about.append(text("sight.spoken", verdict=sight_words.verdict(session, wave.outlook.forecast)))
    tip = Tip(session.keyed(name, "call_wave"), "\n".join(about))
    if alone and wave.seconds is not None:
        label = text("wave.call_in", seconds=wave.seconds)
    color = colors.corruption if overflow else colors.energy
    widgets.main_button(painter, "call wave", rect, "", session.call_wave, color, tip)
    # The skull says what the colour does, where the words do not.
    room = rect.width - 12 - _SKULL * overflow
    label = wording_for(
        painter.kit, styles.strong, room, label, text("hud.overflow" if overflow else "wave.call")
    )
    style = style_for(painter.kit, label, room, styles.button, styles.strong)
    x, y = rect.moved(_SKULL * overflow / 2, painter.pressed == "call wave").centre
    width = painter.text(label, (x, y), style, colors.ink, "centre", room)
    if overflow:
        painter.icon("corruption", (x - width / 2 - 11, y), 15, colors.ink)


class WaveCall(DockedPanel[_Wave]):
    """In the tab bar, whenever the card is not sure to be in sight."""

    def __init__(self, session: Session, roll_call: RollCall) -> None:
        super().__init__(session)
        self._roll_call = roll_call

    def model(self) -> _Wave | None:
        session = self.session
        on_card = session.layout.form is Form.ROW and session.tabs.showing in WaveCard.tabs
        return None if on_card else _wave(session, self._roll_call)

    def paint(self, painter: Painter, model: _Wave) -> None:
        rect = bar_places(self.session).call
        if not model.roster.begun:
            _paint_call(painter, self.session, rect, model, alone=True)
            return
        key, icon, color = _standing(painter, self.session, model)
        left = self.text("wave.left", count=painter.kit.whole(model.roster.foes.total()))
        painter.control("wave status", rect, tip=Tip(left, self.text(key, count=model.leaks)))
        x, y = rect.centre
        width = painter.text(
            left, (x + 10, y), painter.styles.body, painter.colors.text, "centre", rect.width - 22
        )
        painter.icon(icon, (x - width / 2 - 2, y), 16, color)


class WaveCard(Block[_Wave]):
    tabs = (Tab.CONDUITS, Tab.UPGRADES, Tab.ELEMENTS)

    def __init__(self, session: Session, roll_call: RollCall) -> None:
        super().__init__(session)
        self._roll_call = roll_call

    def content(self) -> _Wave | None:
        """It is cheap, and changes between stamps."""
        return self.build() if self.session.tabs.showing in self.tabs else None

    def build(self) -> _Wave:
        return _wave(self.session, self._roll_call)

    def places_in_row(self, model: _Wave) -> list[Rect]:
        return [row_places(self.session.layout).wave]

    def tiles(self, model: _Wave, width: float) -> list[Tile]:
        return [Tile(_TILE_HEIGHT, partial(self._paint_card, model))]

    def _paint_card(self, model: _Wave, painter: Painter, rect: Rect) -> None:
        colors, roster = painter.colors, model.roster
        boss = any(self.spec.waves.enemies[kind].boss for kind in roster.kinds())
        painter.box(rect, colors.card, colors.corruption if boss and not roster.begun else colors.outline)
        head, foes, sight, switch, *foot = rect.inset(10, 6).rows(
            [18, 22, 22, 24, *[26] * self.in_row], gap=2
        )
        self._paint_head(painter, head, model, boss)
        if model.outlook.mood is Mood.IDLE:
            foes = foes.joined(sight)
        else:
            paint_sight_row(painter, self.session, sight, model.outlook, model.progress)
        self._paint_foes(painter, roster, foes)
        self._paint_switch(painter, switch, model.waits)
        if foot and roster.begun:
            self._paint_standing(painter, model, foot[0])
        elif foot:
            _paint_call(painter, self.session, foot[0], model, alone=False)

    def _paint_head(self, painter: Painter, rect: Rect, model: _Wave, boss: bool) -> None:
        text, colors, styles, roster = self.text, painter.colors, painter.styles, model.roster
        key = "wave.boss" if roster.wave % self.spec.waves.boss_every == 0 and boss else "hud.wave"
        name, middle = text("hud.overflow" if roster.overflow else key, wave=roster.wave), rect.centre[1]
        status = self._status(model)
        room = (
            rect.width
            - 8
            - painter.text(status, (rect.right, middle), styles.small, colors.secondary, "right")
        )
        title = wording_for(
            painter.kit, styles.strong, room, name if roster.begun else text("wave.next", wave=name), name
        )
        style = style_for(painter.kit, title, room, styles.button, styles.strong)
        ink = colors.corruption if roster.overflow else colors.text
        painter.text(title, (rect.x, middle), style, ink, room=room)

    def _status(self, model: _Wave) -> str:
        if model.roster.begun:
            return self.text("wave.left", count=self.session.kit.whole(model.roster.foes.total()))
        if model.paused:
            return self.text("wave.paused")
        return self.text("wave.waiting" if model.seconds is None else "wave.starts_in", seconds=model.seconds)

    def _paint_standing(self, painter: Painter, model: _Wave, rect: Rect) -> None:
        (key, icon, color), styles, middle = (
            _standing(painter, self.session, model),
            painter.styles,
            rect.centre[1],
        )
        words, room = self.text(key, count=model.leaks), rect.width - 23
        painter.icon(icon, (rect.x + 8, middle), 16, color)
        style = style_for(painter.kit, words, room, styles.body, styles.small)
        painter.text(words, (rect.x + 23, middle), style, color, room=room)

    def _paint_foes(self, painter: Painter, roster: Roster, rect: Rect) -> None:
        colors, text, whole, battle = painter.colors, self.text, painter.kit.whole, self.battle
        x, middle, kinds, styles = rect.x, rect.centre[1], roster.kinds(), painter.styles
        figures, room = "".join(map(whole, kinds.values())), rect.width - 22 * len(kinds)
        style = style_for(painter.kit, figures, room - 6 * len(kinds), styles.small_number, styles.tiny)
        spare = room - painter.kit.width(figures, style)
        gap = min(spare / max(len(kinds) - 1, 1), _FOE_GAP)
        for kind, count in kinds.items():
            painter.icon(kind, (x + 9, middle), 19, colors.corruption)
            width = 22 + painter.text(whole(count), (x + 22, middle), style, colors.text)
            about = text(
                "about.enemy",
                about=text(f"about.{kind}"),
                hp=whole(roster.hp[kind]),
                damage=enemies.leak_damage(battle, kind),
                reward=whole(
                    enemies.kill_reward(
                        battle, kind, battle.overflow_wave if roster.overflow else roster.wave
                    )
                ),
            )
            painter.control(
                f"foe {kind}",
                Rect(x, rect.y, width, rect.height),
                partial(self.session.services.shell.open_codex, kind),
                Tip(text(f"enemy.{kind}"), about),
            )
            x += width + gap

    def _paint_switch(self, painter: Painter, rect: Rect, on: bool) -> None:
        label, change = self.text("wave.wait"), self.session.services.settings.change
        tip = Tip(label, self.text("wave.wait_tip"))
        widgets.switch(
            painter, "pause at breaks", rect, label, on, partial(change, pause_at_breaks=not on), tip
        )
