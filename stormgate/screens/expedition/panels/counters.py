"""The top bar's lives, Gold, Wood and Stone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from stormgate.modes.expedition import economy, events
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import LIVES
from stormgate.screens.expedition.panels.base import SettledPanel, Voice
from stormgate.screens.expedition.panels.hud_places import hud_places
from stormgate.screens.expedition.session import Session
from stormgate.screens.hud.bar import BESIDE, paint_amount, paint_emblem
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import NEVER

# Below this share of the lives that a run starts with, the heart gives way to a warning.
_FEW_LIVES = 0.3


class _Balance(NamedTuple):
    amount: int
    # What stands beside it: income, or fortification.
    extra: int
    tip: Tip
    changed: tuple[float, bool]  # when, and whether it rose


def _income_lines(voice: Voice, resource: str) -> list[tuple[str, int]]:
    """Each kind of source by name, and what it brings in."""
    amounts, counts = Counter[str](), Counter[str]()
    for source in economy.income_sources(voice.run):
        if amount := source.amounts.get(resource):
            section = "card" if source.source == "building" else source.source
            name = voice.name(section, source.name) if source.name else voice.say(f"income.{section}")
            amounts[name] += amount
            counts[name] += 1
    return [
        (voice.say("times", name=name, count=counts[name]) if counts[name] > 1 else name, amount)
        for name, amount in amounts.items()
    ]


def income_tip(voice: Voice, resource: str) -> Tip:
    lines, whole = _income_lines(voice, resource), voice.session.kit.whole
    about = [voice.say(f"{resource}_tip"), voice.say("income_total", amount=whole(sum(n for _, n in lines)))]
    about += [voice.say("income_line", source=name, amount=whole(amount)) for name, amount in lines]
    return Tip(voice.name("resource", resource), "\n".join(about))


class ResourceCounter(SettledPanel[_Balance]):
    def __init__(self, session: Session, resource: str) -> None:
        super().__init__(session)
        self._resource = resource
        self._changed = NEVER, True
        session.match.bus.subscribe(events.ResourceChanged, self._on_change)

    def _on_change(self, event: events.ResourceChanged) -> None:
        if event.resource == self._resource and (event.change > 0 or event.resource == LIVES):
            self._changed = self.session.now, event.change > 0

    def basis(self) -> object:
        return super().basis(), self.state.resources.get(self._resource), self._changed

    def build(self) -> _Balance:
        resource = self._resource
        income = economy.income(self.run)[resource]
        return _Balance(self.state.resources[resource], income, income_tip(self, resource), self._changed)

    def lights(self, control: str) -> Iterable[Hex]:
        if control != self._resource:
            return ()
        return (each.at for each in economy.income_sources(self.run) if each.amounts.get(control))

    def paint(self, painter: Painter, model: _Balance) -> None:
        (rects, folds), look = hud_places(self.session), self.symbol(self._resource)
        rect, extra = rects[self._resource], f"+{painter.kit.whole(model.extra)}" if model.extra else ""
        painter.control(self._resource, rect, tip=model.tip, label=self._spoken(model))
        color = paint_emblem(painter, rect, Symbol(self._icon(model), look.color), *model.changed)
        ink = self.symbol("fortification").color if self._resource == LIVES else painter.colors.secondary
        paint_amount(painter, rect, model.amount, color, (extra, ink), BESIDE in folds)

    def _icon(self, model: _Balance) -> str:
        return self.symbol(self._resource).icon

    def _spoken(self, model: _Balance) -> str:
        return f"{model.tip.title} {self.session.kit.whole(model.amount)}"


class LifeCounter(ResourceCounter):
    def __init__(self, session: Session) -> None:
        super().__init__(session, LIVES)

    def basis(self) -> object:
        return super().basis(), self.state.lives, self.state.fortification

    def build(self) -> _Balance:
        state, about = self.state, [self.say("lives_tip")]
        if state.fortification:
            about.append(self.say("fortified", count=state.fortification))
        return _Balance(
            state.lives,
            state.fortification,
            Tip(self.name("resource", LIVES), "\n".join(about)),
            self._changed,
        )

    def lights(self, control: str) -> Iterable[Hex]:
        return (self.run.land.base,) if control == LIVES else ()

    def _icon(self, model: _Balance) -> str:
        if model.amount < _FEW_LIVES * self.spec.progress.lives * self.run.tier.lives:
            return "warning"
        return super()._icon(model)
