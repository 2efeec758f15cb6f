"""Marks what happens to towers, buildings and sites: flourishes, and income that floats up."""

from collections import Counter
from collections.abc import Mapping

from stormgate.modes.expedition import events
from stormgate.modes.expedition.hexes import Hex
from stormgate.render.effects import Effects
from stormgate.render.floating_text import FloatingText
from stormgate.render.scene import Scene
from stormgate.render.specs import EffectSpec
from stormgate.screens.expedition.field.structures_figures import Figure
from stormgate.screens.expedition.field.structures_look import WorksLook
from stormgate.screens.expedition.session import Session

# Field pixels over a hex's middle: half way up a tower, and where the first line of income starts.
_WAIST, _FIRST_LINE = 18.0, 6.0
_LEADING = 1.15


class StructureNews:
    def __init__(self, scene: Scene, session: Session, look: WorksLook) -> None:
        self._session = session
        self._look = look
        self._effects = Effects(scene, look.repertoire())
        self._words = FloatingText(scene)
        self._earned: Counter[tuple[Hex, str]] = Counter()
        self._researched: list[Hex] = []
        subscribe = session.match.bus.subscribe
        subscribe(events.ResourceChanged, self._on_earning)
        subscribe(events.ResearchFinished, lambda event: self._researched.append(event.at))

    def compare(self, before: Mapping[Hex, Figure], after: Mapping[Hex, Figure]) -> list[Hex]:
        """An undo does not say what it changed. Returns where something has become grander."""
        effects, grander = self._look.effects, []
        for at, old in before.items():
            if at not in after or after[at].level < old.level:
                self._play(effects.gone, old, _WAIST / 2)
        for at, new in after.items():
            if (was := before.get(at)) is None:
                self._play(effects.found if at in self._session.run.land.sites else effects.built, new)
            elif new.level > was.level or (new.name != was.name and new.level == was.level):
                self._play(effects.raised if new.name == was.name else effects.transformed, new, _WAIST)
                grander.append(at)
        return grander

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
        self._effects.play(effect, x, y + height, tint=figure.look.color.linear())
