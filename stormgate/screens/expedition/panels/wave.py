"""The wave to come or under way, the omens that bear on it, and the boss's bar."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.roads import open_ends
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.layout import GAP
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.base import ExpeditionPanel, SettledPanel, Voice, plate
from stormgate.screens.expedition.panels.chips import Chip, paint_chips
from stormgate.screens.expedition.panels.flocks import Flock
from stormgate.ui import numbers, widgets
from stormgate.ui.fitting import one_line, style_for, wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

BOSS_BAR = 40
_PADDING, _WIDEST_BOSS_BAR = 9, 330
# The boss's bar is painted again only when it has moved by one of these.
_BOSS_STEPS = 200


class _Wave(NamedTuple):
    number: int
    flocks: tuple[Flock, ...]
    # Those killed and those who got through, once it is under way.
    gone: tuple[int, int] | None


class WaveCard(SettledPanel[_Wave]):
    def basis(self) -> object:
        tally = self.state.fight.tally
        return (
            super().basis(),
            tally and (tally.kills, tally.leaks),
            len(self.run.world.enemies) + len(self.state.fight.arrivals),
        )

    def build(self) -> _Wave | None:
        state = self.state
        if state.phase is Phase.MONSTER and (tally := state.fight.tally):
            return _Wave(
                state.round,
                flocks.flocks_of(self, flocks.remaining(self.run), flocks.eclipsed(self.run)),
                (tally.kills, tally.leaks),
            )
        if self.session.match.outcome:
            return None
        plan = plans.coming(self.run)
        return _Wave(plan.wave, flocks.planned(self, plan), None)

    def lights(self, control: str) -> Iterable[Hex]:
        return open_ends(self.run.land) if control == "wave" or control.startswith("foe ") else ()

    def paint(self, painter: Painter, model: _Wave) -> None:
        colors, styles, layout = painter.colors, painter.styles, self.session.layout
        rect, total = layout.wave, sum(flock.heads for flock in model.flocks)
        plate(painter, "wave", rect)
        head, rest = rect.inset(_PADDING, 2 if layout.compact else 4).split_top(18 if layout.compact else 22)
        title, middle = self.text("hud.wave", wave=model.number), head.centre[1]
        count = self.say("left" if model.gone else "coming", count=total)
        about = (
            self.say("wave_fought_tip", kills=model.gone[0], leaks=model.gone[1])
            if model.gone
            else self.say("wave_tip")
        )
        painter.control("wave", head, tip=Tip(title, about), label=f"{title}, {count}")
        room = (
            head.width
            - 6
            - painter.text(
                title, (head.x, middle), styles.button, colors.danger if model.gone else colors.text
            )
        )
        count = wording_for(painter.kit, styles.small, room, count, str(total))
        painter.text(count, (head.right, middle), styles.small, colors.secondary, "right")
        row, track = rest.split_bottom((4 if layout.compact else 8) * bool(model.gone))
        flocks.paint_flocks(painter, self, row, model.flocks, "foe")
        if model.gone:
            self._paint_progress(
                painter, track._replace(height=3 if layout.compact else 4), *model.gone, total
            )

    def _paint_progress(self, painter: Painter, track: Rect, kills: int, leaks: int, left: int) -> None:
        """Kills fill it from the left, and leaks from the right."""
        colors, total = painter.colors, max(kills + leaks + left, 1)
        painter.box(track, colors.outline, corner=1.5)
        if kills:
            painter.box(track._replace(width=track.width * kills / total), colors.success, corner=1.5)
        if leaks:
            painter.box(track.split_right(track.width * leaks / total)[1], colors.danger, corner=1.5)


def omens_of(voice: Voice) -> Iterator[Chip]:
    run, state, omens = voice.run, voice.state, voice.state.omens

    def chip(key: str, look: str, label: str, **values: object) -> Chip:
        tip = Tip(voice.say(f"omen.{key}"), voice.say(f"omen.{key}_tip", **values))
        return Chip(f"omen {key}", voice.symbol(look), label, tip)

    spawners = sites.spawner_percent(run)
    for key, look, percent in (
        ("monsters", "normal", omens.monsters),
        ("spawners", "monster_spawner", spawners),
        ("notoriety", "refugee_camp", state.notoriety),
        ("xp", "xp", omens.xp),
    ):
        if percent:
            yield chip(key, look, numbers.with_percent_sign(f"+{percent}"), percent=percent)
    if omens.elite:
        yield chip("elite", "elite", "", times=omens.elite)
    if omens.eclipse:
        yield chip("eclipse", "eclipse", "")
    if state.study:
        yield chip("study", "scholars_retreat", str(state.study), count=state.study)


class OmenRow(SettledPanel[tuple[Chip, ...]]):
    def build(self) -> tuple[Chip, ...] | None:
        return None if self.session.match.outcome else tuple(omens_of(self)) or None

    def place(self) -> Rect:
        layout = self.session.layout
        return layout.interactions._replace(height=layout.recipes.height)

    def lights(self, control: str) -> Iterable[Hex]:
        kinds, found = self.spec.encounters.sites, self.run.land.sites.items()
        return (
            at for at, site in found if control == "omen spawners" and kinds[site.kind].monsters_per_round
        )

    def paint(self, painter: Painter, model: tuple[Chip, ...]) -> None:
        paint_chips(painter, self.place(), model, from_right=True)


class _Boss(NamedTuple):
    kind: str
    # In steps of the bar.
    health: int
    shield: int


class BossBar(ExpeditionPanel[_Boss]):
    docked = True

    def model(self) -> _Boss | None:
        world, kind = self.run.world, self.spec.waves.bosses.get(self.state.boss or "")
        if kind is None or self.state.phase is not Phase.MONSTER:
            return None
        if not len(rows := np.flatnonzero(world.enemies.kind == world.kinds.index(kind))):
            return None
        enemies, row = world.enemies, rows[0]
        shield = enemies.shield[row] / max(enemies.max_shield[row], 1)
        return _Boss(
            kind,
            *(int(np.ceil(_BOSS_STEPS * share)) for share in (enemies.hp[row] / enemies.max_hp[row], shield)),
        )

    def paint(self, painter: Painter, model: _Boss) -> None:
        colors, styles, news = painter.colors, painter.styles, self.session.layout.news
        # On a compact canvas the inspector reaches up here.
        news = news.split_left(max(self.session.layout.hex_card.right + GAP - news.x, 0))[1]
        look, health = flocks.monster_symbol(self, model.kind), model.health / _BOSS_STEPS
        rect = Rect.around(
            (news.centre[0], news.y + BOSS_BAR / 2), min(news.width, _WIDEST_BOSS_BAR), BOSS_BAR
        )
        name, figure = self.name("monster", model.kind), numbers.with_percent_sign(int(np.ceil(100 * health)))
        painter.control("boss bar", rect, tip=Tip(name, flocks.about(self, model.kind)))
        painter.box(rect, colors.backdrop, look.color, alpha=0.9, glow=8)
        painter.icon(look.icon, (rect.x + 22, rect.centre[1]), 26, look.color)
        head, track = Rect(rect.x + 42, rect.y + 4, rect.width - 52, 30).split_top(19)
        room = (
            head.width
            - 6
            - painter.text(figure, (head.right, head.y + 9), styles.caption, colors.text, "right")
        )
        style = style_for(painter.kit, name, room, styles.button, styles.strong)
        painter.text(one_line(painter.kit, name, style, room), (head.x, head.y + 9), style, look.color)
        widgets.bar(painter, track, (health, colors.danger))
        if model.shield:
            band = Rect(track.x + 1, track.y - 1, (track.width - 2) * model.shield / _BOSS_STEPS, 4)
            painter.box(band, self.symbol("shield").color, corner=2)
