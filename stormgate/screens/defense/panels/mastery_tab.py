"""The Mastery tab: tier 3, the Resonance shop and the way to prestige."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import FREE, Command
from stormgate.modes.defense import perks, prestige
from stormgate.modes.defense.commands import BuyPerk, ChooseAdvanced
from stormgate.modes.defense.legacy import mastery
from stormgate.screens.defense import describe
from stormgate.screens.defense.panels import offers
from stormgate.screens.defense.panels.base import StampedPanel
from stormgate.screens.defense.panels.frame import panel_places
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.cards import Card, paint_card
from stormgate.ui.painter import Painter

_Group = tuple[tuple[Card, Command], ...]


class _Shop(NamedTuple):
    advanced: _Group
    masteries: _Group
    perks: _Group
    prestige: Card


class MasteryTab(StampedPanel[_Shop]):
    tabs = (Tab.MASTERY,)

    def build(self) -> _Shop:
        arsenal = self.spec.arsenal
        return _Shop(
            tuple(map(self._advanced, arsenal.advanced.choices)),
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
        tip = offers.tip(session, title, verdict, ", ".join(effects), terms)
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
        lines = (
            text("prestige.card_reward", resonance=prestige.prestige_reward(self.battle)),
            text("prestige.card_count", count=self.state.legacy.prestiges),
            text("prestige.card_more"),
        )
        tip = offers.tip(session, title, verdict, text("prestige.tip"))
        look = "prestige", session.kit.theme.colors.resonance
        return offers.offer(session, "prestige card", verdict, look, title, lines, tip, verb="prestige")

    def paint(self, painter: Painter, model: _Shop) -> None:
        session, colors = self.session, painter.colors
        *groups, last = panel_places(session.layout).whole_tab.columns([1, 1.02, 1.22, 0.52], gap=10)
        for key, group, place in zip(("advanced", "masteries", "perks"), model[:3], groups, strict=True):
            head, body = place.moved(0, -3)._replace(height=place.height + 3).split_top(17)
            painter.text(
                self.text(f"mastery.{key}"),
                (head.x + 2, head.y + 7),
                painter.styles.tiny,
                colors.secondary,
                room=head.width,
            )
            across = -(-len(group) // 2) or 1
            cells = [cell for row in body.rows([1, 1], gap=4) for cell in row.columns([1] * across, gap=4)]
            for (card, command), cell in zip(group, cells, strict=False):
                accent = colors.charge if key == "advanced" else colors.resonance
                paint_card(painter, cell, card, partial(session.attempt, command, card.name), accent)
        paint_card(
            painter, last, model.prestige, partial(session.open_dialog, Dialog.PRESTIGE), colors.resonance
        )
