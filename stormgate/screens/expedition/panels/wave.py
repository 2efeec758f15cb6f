"""The wave to come or under way, the omens that bear on it, and the boss's bar."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stormgate.modes.expedition import sites
from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.roads import open_ends
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.layout import GAP
from stormgate.screens.expedition.panels import flocks
from stormgate.screens.expedition.panels.base import ExpeditionPanel, SettledPanel, Voice
from stormgate.screens.hud.foes import (
    BOSS_BAR,
    Flock,
    Vigour,
    paint_boss_bar,
    paint_flocks,
    paint_tally,
    vigour_of,
)
from stormgate.ui import numbers
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.fitting import wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.plates import plate
from stormgate.ui.rect import Rect

_PADDING, _WIDEST_BOSS_BAR = 9, 330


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
        paint_flocks(painter, self, row, model.flocks, "foe")
        if model.gone:
            paint_tally(painter, track._replace(height=3 if layout.compact else 4), *model.gone, total)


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


class BossBar(ExpeditionPanel[tuple[str, Vigour]]):
    docked = True

    def model(self) -> tuple[str, Vigour] | None:
        kind = self.spec.waves.bosses.get(self.state.boss or "")
        if kind is None or self.state.phase is not Phase.MONSTER:
            return None
        return (kind, vigour) if (vigour := vigour_of(self.run.world, kind)) else None

    def paint(self, painter: Painter, model: tuple[str, Vigour]) -> None:
        (kind, vigour), news = model, self.session.layout.news
        # On a compact canvas the inspector reaches up here.
        news = news.split_left(max(self.session.layout.hex_card.right + GAP - news.x, 0))[1]
        width = min(news.width, _WIDEST_BOSS_BAR)
        rect = Rect.around((news.centre[0], news.y + BOSS_BAR / 2), width, BOSS_BAR)
        tip = Tip(self.name("monster", kind), flocks.about(self, kind))
        paint_boss_bar(painter, rect, flocks.monster_symbol(self, kind), tip, vigour)
