"""The wave to come or what is left of it, and the boss's bar."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from stormgate.modes.bastion import plans, waves
from stormgate.modes.bastion.grid import Cell
from stormgate.screens.bastion import describe, glance
from stormgate.screens.bastion.panels.base import BastionPanel, SettledPanel, Voice
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_line, paint_plate
from stormgate.screens.bastion.session import Session
from stormgate.screens.description import optional
from stormgate.screens.hud.foes import (
    BOSS_BAR,
    Flock,
    Vigour,
    named_width,
    paint_boss_bar,
    paint_flocks,
    paint_tally,
    vigour_of,
)
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

# Up to this many kinds stand in one row.
_ONE_ROW, _FOOT = 3, 18
# Under the boss's bar, for what beats him.
_RULE = 36


def enemy_tip(voice: Voice, kind: str, wave: int) -> Tip:
    words, health = describe.enemy(voice.text, voice.spec, kind), plans.health(voice.run, wave, kind)
    lines = words.body, voice.say("enemy_health", health=voice.session.kit.whole(health))
    return Tip(words.name, "\n".join(filter(None, (" ".join(lines), words.gist))))


def wave_place(session: Session) -> Rect:
    rect = places(session).telegraph
    return rect._replace(x=session.layout.right.x) if session.fighting else rect


def boss_place(session: Session) -> Rect:
    at, above = places(session), wave_place(session)
    return above._replace(y=above.bottom + at.gap, height=BOSS_BAR + (0 if at.low else _RULE))


class _Wave(NamedTuple):
    number: int
    flocks: tuple[Flock, ...]
    boss: bool
    # Those killed and those who got through, once it is under way.
    gone: tuple[int, int] | None
    note: str


class Telegraph(SettledPanel[_Wave]):
    def basis(self) -> object:
        state = self.state
        return super().basis(), state.fight.kills, len(state.falls) + len(self.run.world.enemies)

    def build(self) -> _Wave | None:
        run, state, world = self.run, self.state, self.run.world
        if self.session.match.outcome:
            return None
        wave, kinds = state.wave + self.in_a_break, Counter(fall.kind for fall in state.falls)
        kinds.update(world.kinds[kind] for kind in world.enemies.kind.tolist())
        flocks = tuple(
            Flock(
                kind,
                f"enemy {kind}",
                self.symbol("enemy", kind),
                kinds[kind],
                self.name("enemy", kind),
                self.lasting_tip(kind, partial(enemy_tip, self, kind, wave)),
            )
            for kind in sorted(
                kinds, key=lambda kind: (not plans.is_boss(run, kind), world.kinds.index(kind))
            )
        )
        boss = plans.boss_of(run, wave) is not None
        if self.in_a_break:
            pay, flawless = (self.session.kit.whole(waves.pay(run, wave, each)) for each in (False, True))
            return _Wave(wave, flocks, boss, None, self.say("pays", pay=pay, flawless=flawless))
        leaks = sum(breach.wave == wave and not breach.barrage for breach in state.breaches)
        return _Wave(wave, flocks, boss, (state.fight.kills, leaks), "")

    def lights(self, control: str) -> Iterable[Cell]:
        """The columns that they fall in."""
        falls = (fall for fall in self.state.falls if control in ("telegraph", f"foe {fall.kind}"))
        return glance.column_cells(self.run, (fall.column for fall in falls)) if self.in_a_break else ()

    def paint(self, painter: Painter, model: _Wave) -> None:
        at, rect, colors, style = (
            places(self.session),
            wave_place(self.session),
            painter.colors,
            painter.styles.small,
        )
        total, gone = sum(flock.heads for flock in model.flocks), model.gone
        about = self.say("wave_fought_tip", kills=gone[0], leaks=gone[1]) if gone else self.say("wave_tip")
        title = self.text("hud.wave", wave=model.number)
        count = wording_for(
            painter.kit,
            style,
            rect.width - 130,
            self.say("left" if gone else "coming", count=total),
            str(total),
        )
        look, width = (
            self.symbol("run", "boss" if model.boss else "wave"),
            painter.kit.width(count, style) + 4,
        )
        aside, body = paint_plate(painter, "telegraph", rect, at, look, Tip(title, about), width, model.boss)
        painter.text(count, (aside.x, aside.centre[1]), style, colors.secondary)
        body, foot = body.inset(3, 0).split_bottom(0 if at.low else _FOOT)
        split = len(model.flocks) if at.low or len(model.flocks) <= _ONE_ROW else -(-len(model.flocks) // 2)
        groups = [group for group in (model.flocks[:split], model.flocks[split:]) if group] or [()]
        named = all(sum(named_width(painter.kit, each) for each in group) <= body.width for group in groups)
        for group, row in zip(groups, body.rows([1] * len(groups)), strict=True):
            paint_flocks(painter, self, row, group, "foe", named)
        if gone:
            track = Rect(body.x, rect.bottom - 4, body.width, 2) if at.low else foot.inset(0, 6).moved(0, 2)
            paint_tally(painter, track, *gone, total)
        elif not at.low:
            gold = self.symbol("run", "gold")
            painter.icon(gold.icon, (foot.x + 10, foot.centre[1] + 2), 13, gold.color)
            paint_line(painter, model.note, foot.split_left(24)[1].moved(0, 2), colors.secondary)


class BossBar(BastionPanel[tuple[str, Vigour]]):
    docked = True

    def model(self) -> tuple[str, Vigour] | None:
        kind = plans.boss_of(self.run, self.state.wave) if self.session.fighting else None
        vigour = vigour_of(self.run.world, kind) if kind else None
        return (kind, vigour) if kind and vigour else None

    def paint(self, painter: Painter, model: tuple[str, Vigour]) -> None:
        (kind, vigour), rect, style = model, boss_place(self.session), painter.styles.small
        tip = self.lasting_tip(kind, partial(enemy_tip, self, kind, self.state.wave))
        paint_boss_bar(painter, rect, self.symbol("enemy", kind), tip, vigour)
        counter, rule = (
            optional(self.text, f"bastion.counter.{kind}"),
            describe.about(self.text, "enemy", kind),
        )
        under = rect.inset(10, 0).split_top(BOSS_BAR - 2)[1]
        for line in filter(None, (counter, rule)):
            if (height := painter.kit.height(line, style, under.width)) <= under.height:
                place = under.inset(0, (under.height - height) / 2 - 1)
                painter.paragraph(line, place, style, painter.colors.text, "centre")
                return
