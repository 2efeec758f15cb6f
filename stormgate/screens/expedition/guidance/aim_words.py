"""Puts the preview of a card into words."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from stormgate.modes.expedition import bonuses, economy, roads
from stormgate.modes.expedition.hexes import SPACING, Hex
from stormgate.modes.expedition.previews import Preview
from stormgate.modes.expedition.run import Run
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.session import Session
from stormgate.ui import numbers

WARNING = "warning"


class Note(NamedTuple):
    # The name of a symbol, or WARNING.
    symbol: str
    words: str


class Words(NamedTuple):
    title: str
    notes: tuple[Note, ...] = ()
    # Each resource, how much of it, and whether the player is short of that.
    cost: tuple[tuple[str, int, bool], ...] = ()
    allowed: bool = True


def road_in_range(run: Run, place: Hex, reach: float) -> int:
    points = run.grid.points
    return sum(math.dist(points[place], points[road]) <= reach for road in run.land.road)


class AimWords:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._run = session.run
        self._text = session.text

    def of_card(self, card: int, place: Hex, preview: Preview) -> Words:
        run, verdict, after = self._run, preview.verdict, preview.after
        kind = run.state.deck.cards[card].kind
        purse, spec = run.state.resources, run.spec.deck.cards[kind]
        # A held card's fee comes back as it is played, so the rules may allow what the purse alone would not.
        cost = tuple(
            (name, due, due > purse[name] and not verdict.allowed) for name, due in spec.cost.items()
        )
        notes = [] if verdict.allowed else [Note(WARNING, self._session.reason(verdict))]
        if after:
            notes += self._tower(place, preview, after)
            notes += self._bonuses(preview)
            notes += self._road(preview, after)
            notes += self._income(place, preview, after)
            notes += self._recipes(preview)
            if preview.reveals:
                notes.append(self._note("fog", "reveals", count=len(preview.reveals)))
        return Words(self._title(kind, place, after), tuple(notes), cost, verdict.allowed)

    def _note(self, symbol: str, key: str, **values: object) -> Note:
        return Note(symbol, self._text(f"expedition.aim.{key}", **values))

    def _card(self, kind: str) -> str:
        return describe.name(self._text, "card", kind)

    def _title(self, kind: str, place: Hex, after: Run | None) -> str:
        old, new = self._run.land.towers.get(place), after.land.towers.get(place) if after else None
        if not (old and new) or old == new:
            return self._card(kind)
        return self._text(
            "expedition.aim.stack", tower=self._card(new.kind), level=_step(old.level, new.level)
        )

    def _tower(self, place: Hex, preview: Preview, after: Run) -> Iterator[Note]:
        new = preview.tower_after
        if new is None:
            return
        old = preview.tower_before or new
        yield self._note("damage", "damage", damage=_step(old.dps, new.dps))
        yield self._note("range", "range", range=_step(old.range / SPACING, new.range / SPACING))
        if covered := road_in_range(after, place, new.range):
            before = road_in_range(after, place, old.range)
            yield self._note("path", "covers", hexes=_step(before, covered), count=covered)
        else:
            yield self._note(WARNING, "covers_none")

    def _bonuses(self, preview: Preview) -> Iterator[Note]:
        """Those of the land. Research and training hold wherever the card goes."""
        for bonus in preview.bonuses:
            if bonus.name:
                gain = self._text(f"expedition.aim.{bonus.stat}_bonus", percent=numbers.percent(bonus.share))
                source = describe.name(
                    self._text, "card" if bonus.source == "terrain" else "recipe", bonus.name
                )
                key = "bonus" if preview.tower_after else "bonus_waiting"
                yield self._note(bonus.name, key, source=source, gain=gain)

    def _road(self, preview: Preview, after: Run) -> Iterator[Note]:
        run = self._run
        if preview.road:
            start, end = preview.road[0], preview.road[-1]
            length = len(roads.route_from(after.land, end)) - 1
            if start in roads.open_ends(run.land):
                yield self._note("path", "route", hexes=_step(length - len(preview.road) + 1, length))
            else:
                yield self._note("crossroad", "branch", count=length)
        if cleared := [self._card(run.land.terrain[place]) for place in preview.cleared]:
            yield self._note(WARNING, "clears", terrains=self._text.series(list(dict.fromkeys(cleared))))
        changes = [(bonuses.on_road(run, road), bonuses.on_road(after, road)) for road in run.land.road]
        if slowed := [new[0] for old, new in changes if new[0] > old[0]]:
            yield self._note("slowed", "slows", count=len(slowed), percent=numbers.percent(max(slowed)))
        if poisoned := sum(new[1] > old[1] for old, new in changes):
            yield self._note("poisoned", "poisons", count=poisoned)

    def _income(self, place: Hex, preview: Preview, after: Run) -> Iterator[Note]:
        for name, change in preview.income.items():
            resource = self._text(f"expedition.resource.{name}")
            yield self._note(name, "income", change=f"{change:+}", resource=resource)
        building = after.land.buildings.get(place)
        if building and after.spec.land.buildings[building.kind].heals_every:
            rounds = economy.healing_interval(after, place)
            yield self._note("lives", "heals_each" if rounds == 1 else "heals", count=rounds)

    def _recipes(self, preview: Preview) -> Iterator[Note]:
        def named(recipe: str) -> str:
            return describe.name(self._text, "recipe", recipe)

        for claim in preview.formed:
            yield self._note("recipe", "forms", recipe=named(claim.recipe))
        for claim in preview.broken:
            yield self._note(WARNING, "breaks", recipe=named(claim.recipe))
        for recipe, terrain in dict.fromkeys((recipe, terrain) for recipe, _, terrain in preview.nearly):
            yield self._note(recipe, "nearly", recipe=named(recipe), terrain=self._card(terrain))


def _step(before: float, after: float) -> str:
    return " → ".join(
        dict.fromkeys(numbers.decimal(each, 1 if each < 100 else 0) for each in (before, after))
    )
