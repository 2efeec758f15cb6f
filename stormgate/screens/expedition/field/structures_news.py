"""Marks what happens to towers, buildings and sites: flourishes, and income that floats up."""

from collections import Counter
from collections.abc import Mapping

from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Hex
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec
from stormgate.render.stamps import Stamps
from stormgate.screens.expedition.field.structures_figures import Figure
from stormgate.screens.expedition.field.structures_look import WorksLook
from stormgate.screens.expedition.session import Session

# Field pixels over a hex's middle: half way up a tower, and where the first line of income starts.
_WAIST, _FIRST_LINE = 18.0, 6.0
_LEADING = 1.15


class StructureNews:
    def __init__(self, scene: Scene, session: Session, look: WorksLook) -> None:
        # By hex: when what stands there last became grander.
        self.flourishes = Stamps(scene.stage)
        self._session = session
        self._look = look
        self._effects = Effects(scene, look.repertoire())
        self._words = FloatingText(scene)
        self._earned: Counter[tuple[Hex, str]] = Counter()
        self._researched: list[Hex] = []
        self._found: list[events.SiteFound] = []
        # Places that were used up as they were found, each with when it goes. They would never be seen.
        self._glimpses: dict[Hex, tuple[Figure, float]] = {}
        subscribe = session.match.bus.subscribe
        subscribe(events.SiteFound, self._found.append)
        subscribe(events.ResourceChanged, self._on_earning)
        subscribe(events.ResearchFinished, lambda event: self._researched.append(event.at))

    def glimpses(self, muted: bool) -> dict[Hex, Figure]:
        if not (self._found or self._glimpses):
            return {}
        session, look = self._session, self._look
        for found in self._found:
            if found.at not in session.run.land.sites:
                figure = Figure(found.at, found.kind, look.site(found.kind))
                self._glimpses[found.at] = figure, session.now + look.glimpse_seconds
        self._found.clear()
        asked = {choice.at for choice in session.state.choices}
        self._glimpses = {
            at: (figure, until)
            for at, (figure, until) in self._glimpses.items()
            if not muted and (session.now < until or at in asked)
        }
        return {at: figure for at, (figure, _) in self._glimpses.items()}

    def compare(self, before: Mapping[Hex, Figure], after: Mapping[Hex, Figure]) -> None:
        """An undo does not say what it changed."""
        effects = self._look.effects
        for at, old in before.items():
            if at not in after or after[at].level < old.level:
                self._play(effects.gone, old, _WAIST / 2)
        for at, new in after.items():
            if (was := before.get(at)) is None:
                land = self._session.run.land
                self._play(effects.built if at in land.towers or at in land.buildings else effects.found, new)
            elif new.level > was.level or (new.name != was.name and new.level == was.level):
                self._play(effects.raised if new.name == was.name else effects.transformed, new, _WAIST)
                self.flourishes.mark(at)

    def tell(self, standing: Mapping[Hex, Figure], muted: bool) -> None:
        if not (self._earned or self._researched):
            return
        if not muted:
            self._float_income()
            for at in standing.keys() & self._researched:
                self._play(self._look.effects.researched, standing[at], _WAIST)
        self._earned.clear()
        self._researched.clear()

    def _on_earning(self, event: events.ResourceChanged) -> None:
        if event.at is not None and event.change > 0 and event.resource in self._look.income:
            self._earned[event.at, event.resource] += event.change

    def _float_income(self) -> None:
        session = self._session
        lines: Counter[Hex] = Counter()
        for (at, resource), amount in self._earned.items():
            (x, y), spec = session.point_of(at), self._look.income[resource]
            words = f"+{session.kit.whole(amount)} {session.text(f'expedition.resource.{resource}')}"
            self._words.add(words, x, y + _FIRST_LINE + lines[at] * spec.size * _LEADING, spec)
            lines[at] += 1

    def _play(self, effect: EffectSpec, figure: Figure, height: float = 0.0) -> None:
        x, y = self._session.point_of(figure.at)
        self._effects.play(effect, x, y + height, tint=figure.look.light)
