"""The Mastery tab: tier 3, the Resonance shop and the way to prestige."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import FREE, Command, refuse
from stormgate.modes.defense import perks, prestige
from stormgate.modes.defense.commands import BuyPerk, ChooseAdvanced
from stormgate.modes.defense.legacy import mastery
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.cards import LOW_CARD, Card, paint_card, roomy_height
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_GROUPS = ("advanced", "masteries", "perks")
_HEADING, _GAP, _LEAST_BODY = 17, 4, 130

_Group = tuple[tuple[Card, Command], ...]


class _Shop(NamedTuple):
    advanced: _Group
    masteries: _Group
    perks: _Group
    prestige: Card | None


class MasteryTab(Block[_Shop]):
    tabs = (Tab.MASTERY,)

    def build(self) -> _Shop:
        arsenal = self.spec.arsenal
        advanced = tuple(map(self._advanced, arsenal.advanced.choices))
        if self.session.match.setup.trial:
            return _Shop(advanced, (), (), None)
        return _Shop(
            advanced,
            tuple(self._perk(mastery(element)) for element in arsenal.elements),
            tuple(map(self._perk, self.spec.prestige.perks)),
            self._prestige(),
        )

    def _advanced(self, name: str) -> tuple[Card, Command]:
        session, text, theme, command = self.session, self.text, self.session.kit.theme, ChooseAdvanced(name)
        verdict, title, effects = (
            session.match.check(command),
            text(f"advanced.{name}"),
            describe.impact_effects(text, self.spec, name),
        )
        current = self.state.holdings.advanced
        if current in (None, name):
            terms = text("advanced.terms", price=self.spec.arsenal.advanced.respec_price)
        else:
            terms = text("advanced.replaces", upgrade=text(f"advanced.{current}"))
        tip = offers.tip(session, title, verdict, text.listed(effects), terms)
        look, verb = (name, theme.color(name, theme.colors.charge)), "respec" if current else "buy"
        return offers.offer(
            session, f"advanced {name}", verdict, look, title, effects[:1], tip, verb=verb
        ), command

    def _perk(self, name: str) -> tuple[Card, Command]:
        session, text, spec, theme, command = (
            self.session,
            self.text,
            self.spec,
            self.session.kit.theme,
            BuyPerk(name),
        )
        owned, most = self.state.legacy.perks.get(name, 0), len(perks.shop(self.battle)[name].prices)
        verdict, title, element = (
            session.match.check(command),
            describe.perk_name(text, spec, name),
            describe.mastered_element(spec, name),
        )
        now, after = (describe.perk_effect(text, spec, name, level) for level in (owned, owned + 1))
        if element:
            about = text(
                "perk.mastery_about",
                element=text(f"element.{element}"),
                level=spec.prestige.legendary.impact_from_mastery,
            )
            if element not in self.state.unlocked:
                about += " " + text(
                    "tip.not_yet",
                    element=text(f"element.{element}"),
                    wave=spec.progression.unlocks[element].waves,
                )
        else:
            about = text(f"perk.{name}_about")
        lines = (
            about,
            text("tip.current", value=now if owned else text("tip.nothing")),
            text("tip.next", value=after) * (owned < most),
        )
        tip = offers.tip(session, text("upgrade.title", stat=title, level=owned, most=most), verdict, *lines)
        look = element or describe.PERK_ICONS[name], theme.color(element, theme.colors.resonance)
        return offers.offer(
            session,
            f"perk {name}",
            verdict,
            look,
            title,
            (text("tip.next", value=after) if 0 < owned < most else after,),
            tip,
            level=(owned, most),
        ), command

    def _prestige(self) -> Card:
        session, text = self.session, self.text
        verdict, title = self.battle.locked("prestige", None) or FREE, text("prestige.title")
        lines: tuple[str, ...] = (
            text("prestige.card_reward", resonance=prestige.prestige_reward(self.battle)),
            text("prestige.card_count", count=self.state.legacy.prestiges),
            text("prestige.card_more"),
        )
        if session.match.practice:
            verdict, lines = refuse("unpaid"), (text("practice.detail"),)
        tip = offers.tip(session, title, verdict, text("prestige.tip"))
        look = "prestige", session.kit.theme.colors.resonance
        return offers.offer(session, "prestige card", verdict, look, title, lines, tip, verb="prestige")

    def places_in_row(self, model: _Shop) -> list[Rect]:
        """It has the wave's room too. Each group is as wide as its longest words ask."""
        whole = row_places(self.session.layout).whole
        if not model.prestige:
            return [whole.moved(0, -3)._replace(width=whole.width / 2, height=whole.height + 3)]
        needs = [-(-len(group) // 2) * self._card_width(group) for group in model[:3]]
        *groups, last = whole.columns([*needs, 0.42 * sum(needs) / len(needs)], gap=10)
        return [*(place.moved(0, -3)._replace(height=place.height + 3) for place in groups), last]

    def _card_width(self, group: _Group) -> float:
        kit, styles = self.session.kit, self.session.kit.theme.styles
        titles = (kit.width(card.title, styles.caption) + (42 if card.level else 19) for card, _ in group)
        # The lines of a perk change with its level, and the cards must not move.
        lines = (kit.width(card.lines[0], styles.tiny) for card, _ in group if not card.level)
        return max(*titles, *lines, _LEAST_BODY) + 14

    def tiles(self, model: _Shop, width: float) -> list[Tile]:
        tiles = [
            Tile(_HEADING + len(group) * (LOW_CARD + _GAP) - _GAP, partial(self._paint_group, key, group))
            for key, group in zip(_GROUPS, model[:3], strict=True)
            if group or model.prestige
        ]
        if not model.prestige:
            return tiles
        action, accent = (
            partial(self.session.open_dialog, Dialog.PRESTIGE),
            self.session.kit.theme.colors.resonance,
        )
        paint = partial(paint_card, card=model.prestige, action=action, accent=accent)
        return [*tiles, Tile(roomy_height(model.prestige), paint)]

    def _paint_group(self, key: str, group: _Group, painter: Painter, rect: Rect) -> None:
        colors, (head, body) = painter.colors, rect.split_top(_HEADING)
        at = head.x + 2, head.y + 7
        closed = self.session.match.practice and key != "advanced"
        painter.text(
            self.text("practice.shop_closed" if closed else f"mastery.{key}"),
            at,
            painter.styles.tiny,
            colors.secondary,
            room=head.width - 2,
        )
        down = 2 if self.in_row else len(group) or 1
        across = -(-len(group) // down) or 1
        cells = [cell for row in body.rows([1] * down, _GAP) for cell in row.columns([1] * across, _GAP)]
        accent = colors.charge if key == "advanced" else colors.resonance
        for (card, command), cell in zip(group, cells, strict=False):
            paint_card(painter, cell, card, partial(self.session.attempt, command, card.name), accent)
