"""The cards that upgrade the selected Conduit."""

from typing import NamedTuple

from stormgate.combat.tables import NOBODY
from stormgate.match.commands import Price
from stormgate.modes.defense import formulas
from stormgate.modes.defense.commands import UpgradeConduit
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Session
from stormgate.ui import numbers, widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import NO_REACTION, Reaction


class _Card(NamedTuple):
    unlocked: bool
    level: int | None  # None with no Conduit selected
    price: Price | None
    allowed: bool
    reaction: Reaction


class UpgradeCard(DefensePanel[_Card]):
    def __init__(self, session: Session, stat: str) -> None:
        super().__init__(session)
        self._stat = stat
        self._name = f"upgrade {stat}"
        self._upgrade = self.spec.arsenal.upgrades[stat]

    def _command(self) -> UpgradeConduit:
        selected = self.session.selected
        return UpgradeConduit(selected.id if selected else NOBODY, self._stat)

    def _buy(self) -> None:
        self.session.attempt(self._command(), self._name)

    def model(self) -> _Card:
        session = self.session
        verdict = session.match.check(self._command())
        level = session.selected.levels[self._stat] if session.selected else None
        reaction = session.reactions.get(self._name, NO_REACTION)
        return _Card("upgrades" in self.state.unlocked, level, verdict.price, verdict.allowed, reaction)

    def paint(self, painter: Painter, model: _Card) -> None:
        colors, styles, text, stat = painter.colors, painter.styles, self.text, self._stat
        slot = UPGRADE_STATS.index(stat)
        place = panel_places(self.session.layout).upgrades.columns([1] * len(UPGRADE_STATS), gap=8)[slot]
        level, most, gain = model.level or 0, self._upgrade.levels, numbers.whole(100 * self._upgrade.gain)
        maxed, live = level >= most, model.unlocked and model.level is not None
        title = text("upgrade.title", stat=text(f"upgrade.{stat}"), level=level, most=most)
        tip = Tip(title if live else text(f"upgrade.{stat}"), text(f"upgrade.{stat}_tip", gain=gain))
        border = colors.energy if maxed else colors.success if model.allowed else colors.outline
        rect = widgets.card(
            painter, self._name, place, border, self._buy, tip, model.reaction, 5 * model.allowed
        )
        head, track, effect, foot = rect.inset(11, 7).rows([22, 9, 24, 24])

        accent = self.session.look.conduit.upgrade_colors[slot] if live else colors.muted
        ink = colors.text if live else colors.muted
        painter.icon(stat, (head.x + 9, head.centre[1]), 18, accent)
        painter.text(
            text(f"upgrade.{stat}"), (head.x + 25, head.centre[1]), styles.button, ink, room=head.width - 25
        )
        widgets.pips(painter, Rect(track.x, track.y + 4, track.width, 4), level, most, accent)
        if model.level is None:
            change = text("upgrade.gain", gain=gain)
        else:
            change = (
                self._value(level)
                if maxed
                else text("upgrade.change", now=self._value(level), next=self._value(level + 1))
            )
        painter.text(change, (effect.x, effect.centre[1] + 2), styles.strong, ink, room=effect.width)
        self._paint_foot(painter, model, foot, maxed)

    def _value(self, level: int) -> str:
        value = formulas.conduit_stat(self.spec.arsenal, self._stat, level)
        return self.text(f"upgrade.{self._stat}_value", value=numbers.decimal(value))

    def _paint_foot(self, painter: Painter, model: _Card, rect: Rect, maxed: bool) -> None:
        colors, styles, middle = painter.colors, painter.styles, rect.centre[1]
        if not model.unlocked:
            painter.icon("lock", (rect.x + 6, middle), 13, colors.muted)
            when = self.text("upgrade.locked", wave=self.spec.progression.unlocks["upgrades"].waves)
            painter.text(when, (rect.x + 18, middle), styles.small, colors.muted, room=rect.width - 18)
        elif maxed:
            painter.text(self.text("upgrade.max"), (rect.x, middle), styles.button, colors.energy)
        elif model.price is None:
            painter.text(
                self.text("upgrade.select"), (rect.x, middle), styles.small, colors.muted, room=rect.width
            )
        else:
            widgets.price_tag(painter, model.price, (rect.x, middle), short=not model.allowed)
            buy = Rect(rect.right - 52, middle - 10, 52, 20)
            painter.box(buy, colors.charge if model.allowed else colors.raised, corner=5)
            ink = colors.ink if model.allowed else colors.muted
            painter.text(
                self.text("upgrade.buy"), buy.centre, styles.label, ink, "centre", room=buy.width - 8
            )
