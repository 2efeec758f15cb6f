"""The Upgrades tab: levels for one Conduit or for all, and the two conversions."""

from functools import partial
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.match.commands import Command, Verdict
from stormgate.modes.defense import ledger, upgrades
from stormgate.modes.defense.commands import Overcharge, PurgeEnergy, SetAutoOvercharge, UpgradeMany
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.stats import conduit_stats
from stormgate.screens.defense import describe, orders, previews
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import numbers, widgets
from stormgate.ui.cards import LOW_CARD, Card, Standing, paint_card, roomy_height
from stormgate.ui.fitting import widest
from stormgate.ui.measure import button_room
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect
from stormgate.ui.widgets import Reaction

_BULK_ROW, _BULK_GAP = 24, 3


def _places(session: Session) -> list[Rect]:
    return row_places(session.layout).beside_selection.columns([1, 1, 1, 1.22], gap=6)


def _reach(session: Session, command: UpgradeMany) -> tuple[int, int]:
    """The levels that it would buy, and the Conduits that could take one."""
    battle, most = session.battle, session.battle.spec.arsenal.upgrades[command.stat].levels
    unfinished = sum(conduit.levels[command.stat] < most for conduit in battle.state.conduits.values())
    return len(upgrades.planned_levels(battle, command)), unfinished


def upgrade_card(session: Session, stat: str) -> Card:
    """The next level of the selected Conduit or, with none selected, of each."""
    text, battle, conduit = session.text, session.battle, session.selected
    spec, verdict = battle.spec.arsenal.upgrades[stat], session.match.check(orders.next_level(session, stat))
    hammer = conduit is not None and conduit.hammer
    name = title = describe.stat_name(text, stat, hammer)
    about = [text(f"hammer.{stat}_tip" if hammer else f"upgrade.{stat}_tip", gain=numbers.percent(spec.gain))]
    corner = ""
    if conduit is None:
        level, line = None, text("upgrade.gain", gain=numbers.percent(spec.gain))
        about.append(text("upgrade.all_tip"))
        if verdict.allowed:
            count, most = _reach(session, UpgradeMany(stat, to_max=False))
            corner = text("hud.of", value=count, most=most)
            about.append(text("upgrade.some_tip", count=count, most=most))
    else:
        level = owned, most = conduit.levels[stat], spec.levels
        now, after = (
            describe.stat_value(text, stat, getattr(stats, stat), hammer)
            for stats in (conduit_stats(battle, conduit), previews.upgraded(battle, conduit, stat))
        )
        title, line = text("upgrade.title", stat=name, level=owned, most=most), now
        about.append(
            text(
                "tip.current", value=text("upgrade.worth", gain=numbers.percent(spec.gain * owned), value=now)
            )
        )
        if owned < most:
            line = text("upgrade.change", now=now, next=after)
            worth = text("upgrade.worth", gain=numbers.percent(spec.gain * (owned + 1)), value=after)
            about.append(text("tip.next", value=worth))
    tip = offers.tip(session, session.keyed(title, f"upgrades.{stat}"), verdict, *about)
    look = stat, session.look.conduit.upgrade_colors[UPGRADE_STATS.index(stat)]
    verb = "buy" if conduit else "all"
    card = offers.offer(session, f"upgrade {stat}", verdict, look, name, (line,), tip, verb=verb, level=level)
    return card._replace(corner=corner, progress=None if card.standing is Standing.SHORT else card.progress)


class _Bulk(NamedTuple):
    name: str
    command: Command
    verdict: Verdict
    # The fullest first.
    labels: tuple[str, ...]
    tip: Tip
    reaction: Reaction


class UpgradeCard(Block[tuple[Card, tuple[_Bulk, ...]]]):
    tabs = (Tab.UPGRADES,)

    def __init__(self, session: Session, stat: str) -> None:
        super().__init__(session)
        self._stat = stat

    def build(self) -> tuple[Card, tuple[_Bulk, ...]]:
        stat, conduit = self._stat, orders.subject(self.session)
        if conduit is None:
            commands = {"max_all": UpgradeMany(stat)}
        else:
            commands = {"max": UpgradeMany(stat, conduit), "all": UpgradeMany(stat, to_max=False)}
        bulks = (self._bulk(*each) for each in commands.items())
        return upgrade_card(self.session, stat), tuple(
            each for each in bulks if each.verdict.reason != "max_level"
        )

    def _bulk(self, kind: str, command: UpgradeMany) -> _Bulk:
        session, text, name = self.session, self.text, f"{kind} {self._stat}"
        verdict, label = session.match.check(command), text(f"upgrade.{kind}")
        tip = offers.tip(session, label, verdict, text(f"upgrade.{kind}_tip"))
        labels = [label, text(f"upgrade.{kind}_brief")]
        if verdict.allowed:
            count, most = _reach(session, command)
            labels.insert(0, text(f"upgrade.{kind}_levels", count=count, most=most))
        return _Bulk(name, command, verdict, tuple(labels), tip, session.reaction(name))

    def places_in_row(self, model: tuple[Card, tuple[_Bulk, ...]]) -> list[Rect]:
        return [_places(self.session)[UPGRADE_STATS.index(self._stat)]]

    def tiles(self, model: tuple[Card, tuple[_Bulk, ...]], width: float) -> list[Tile]:
        card = model[0]
        bulks = () if card.standing is Standing.LOCKED else model[1]
        # With room for those that have gone, so that the next card does not slide under the mouse.
        rows = 0 if card.standing is Standing.LOCKED else 2 if card.level else 1
        height = roomy_height(card) + rows * (_BULK_ROW + _BULK_GAP)
        return [Tile(height, partial(self._paint_card, card, bulks))]

    def _paint_card(self, card: Card, bulks: tuple[_Bulk, ...], painter: Painter, place: Rect) -> None:
        session = self.session
        rest = paint_card(painter, place, card, partial(orders.upgrade, session, self._stat, card.name))
        rest, height = rest.inset(-3, 0), min((rest.height - _BULK_GAP) / (2 if card.level else 1), _BULK_ROW)
        for number, bulk in enumerate(bulks):
            amount = bulk.verdict.price.amount if bulk.verdict.price else None
            fitting = (
                one for one in bulk.labels if button_room(painter.kit, one, amount=amount) <= rest.width
            )
            widgets.button(
                painter,
                bulk.name,
                Rect(rest.x, rest.y + number * (height // 1 + _BULK_GAP), rest.width, height // 1),
                next(fitting, bulk.labels[-1]),
                partial(session.attempt, bulk.command, bulk.name),
                price=bulk.verdict.price,
                short=offers.standing(bulk.verdict) is Standing.SHORT,
                enabled=bulk.verdict.allowed,
                tip=bulk.tip,
                reaction=bulk.reaction,
            )


class Conversions(Block[tuple[Card, Card, bool | None]]):
    tabs = (Tab.UPGRADES,)

    def build(self) -> tuple[Card, Card, bool | None]:
        colors = self.session.kit.theme.colors
        return (
            self._card("purge", PurgeEnergy(), colors.charge),
            self._card("overcharge", Overcharge(), colors.resonance),
            self.state.legacy.auto_overcharge if "overcharge" in self.state.unlocked else None,
        )

    def _card(self, name: str, command: Command, color: Color) -> Card:
        session, text = self.session, self.text
        verdict, title = session.match.check(command), text(f"tool.{name}")
        usual = self.spec.currencies.overcharge.resonance
        # After a rewind, the wave may have paid some of it already.
        resonance = ledger.payable(self.battle, usual) or usual
        tip = offers.tip(
            session,
            session.keyed(title, name),
            verdict,
            describe.conversion(text, self.spec, name, resonance=resonance),
        )
        return offers.offer(
            session,
            name,
            verdict,
            (name, color),
            title,
            (describe.conversion(text, self.spec, name, "effect", resonance=resonance),),
            tip,
            verb="use",
        )

    def places_in_row(self, model: tuple[Card, Card, bool | None]) -> list[Rect]:
        return _places(self.session)[-1].rows([1, 1], gap=6)

    def tiles(self, model: tuple[Card, Card, bool | None], width: float) -> list[Tile]:
        purge, overcharge, automatic = model
        action = partial(self.session.attempt, PurgeEnergy(), purge.name)
        return [
            Tile(LOW_CARD + 3, partial(paint_card, card=purge, action=action)),
            Tile(LOW_CARD + 3, partial(self._paint_overcharge, overcharge, automatic)),
        ]

    def _paint_overcharge(self, card: Card, automatic: bool | None, painter: Painter, rect: Rect) -> None:
        session, text = self.session, self.text
        labels = text("tool.auto_off"), text("tool.auto_on")
        width = 0 if automatic is None else round(widest(painter.kit, labels, painter.styles.caption)) + 14
        paint_card(painter, rect, card, partial(session.attempt, Overcharge(), card.name), spare=width)
        if automatic is not None:
            widgets.chip(
                painter,
                "auto overcharge",
                Rect(rect.right - width - 6, rect.y + 5, width, 18),
                labels[automatic],
                partial(session.attempt, SetAutoOvercharge(not automatic)),
                chosen=automatic,
                color=painter.colors.resonance,
                tip=Tip(text("tool.auto"), text("tool.auto_tip")),
            )
