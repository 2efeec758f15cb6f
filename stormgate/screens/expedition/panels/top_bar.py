"""The top bar, and its level, elements, round and boss."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from stormgate.modes.expedition import elements, experience, quests
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import RESOURCES, XP, Phase
from stormgate.screens.expedition.panels.base import ExpeditionPanel, SettledPanel
from stormgate.screens.expedition.panels.counters import LifeCounter, ResourceCounter
from stormgate.screens.expedition.panels.hud_places import hud_places, speed_places
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.hud.bar import AFTER_ICON, ICON, LABELS, Bar, Standing, paint_level
from stormgate.screens.speed_controls import SpeedControls, menus_width
from stormgate.ui import widgets
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.panel import Panel
from stormgate.ui.rect import Rect


def top_bar(session: Session) -> list[Panel[Any]]:
    return [
        Bar(),
        LifeCounter(session),
        *(ResourceCounter(session, resource) for resource in RESOURCES),
        LevelMeter(session),
        ElementLevels(session),
        RoundCounter(session),
        BossClock(session),
        speed_controls(session),
    ]


def speed_controls(session: Session, prefix: str = "") -> SpeedControls:
    return SpeedControls(
        session, partial(speed_places, session), partial(session.text, "expedition.hud.speed_tip"), prefix
    )


class LevelMeter(ExpeditionPanel[Standing]):
    docked = True

    def model(self) -> Standing:
        state = self.state
        owed = state.rewards_owed.count(experience.LEVEL)
        return Standing(state.level, state.xp, experience.needed(self.run), owed)

    def paint(self, painter: Painter, model: Standing) -> None:
        paint_level(painter, self, hud_places(self.session), self.symbol(XP), model)


class ElementLevels(SettledPanel[tuple[tuple[str, int, Tip], ...]]):
    def build(self) -> tuple[tuple[str, int, Tip], ...]:
        return tuple(
            (name, self.state.elements.get(name, 0), self._tip(name)) for name in self.spec.map.elements
        )

    def _tip(self, element: str) -> Tip:
        title = self.say(
            "element_level", element=self.name("element", element), level=self.state.elements.get(element, 0)
        )
        if (card := elements.next_card(self.run, element)) is None:
            return Tip(title, self.say("element_mastered"))
        terrain = self.name("card", self.spec.map.elements[element].terrain)
        return Tip(title, self.say("element_tip", terrain=terrain, card=self.name("card", card)))

    def lights(self, control: str) -> Iterable[Hex]:
        return (at for at, site in self.run.land.sites.items() if control == f"element {site.element}")

    def paint(self, painter: Painter, model: tuple[tuple[str, int, Tip], ...]) -> None:
        rect, most = hud_places(self.session).rects["elements"], len(self.spec.encounters.mine_costs)
        painter.control("elements", rect)
        for (name, level, tip), cell in zip(model, rect.columns([1] * len(model)), strict=True):
            look, (x, y) = self.symbol(name), cell.centre
            painter.control(f"element {name}", cell, tip=tip, label=tip.title)
            painter.icon(
                look.icon, (x, y - 4), 18, look.color.towards(painter.colors.outline, 0.72 * (not level))
            )
            widgets.pips(painter, Rect(round(x - 10), y + 9, 20, 4), level, most, look.color)


class RoundCounter(ExpeditionPanel[tuple[int, Phase]]):
    docked = True

    def model(self) -> tuple[int, Phase]:
        return max(self.state.round, 1), self.state.phase

    def paint(self, painter: Painter, model: tuple[int, Phase]) -> None:
        (round_, phase), (rects, folds), colors = model, hud_places(self.session), painter.colors
        rect, styles, tier = (
            rects["round"],
            painter.styles,
            self.name("tier", self.session.match.setup.difficulty),
        )
        tip = Tip(self.text("summary.so_far"), self.say("round_tip", tier=tier))
        hover = painter.control("round", rect, partial(self.session.open_dialog, Dialog.SUMMARY), tip)
        (x, y), style = rect.centre, styles.button if LABELS in folds else styles.heading
        ink = colors.text.towards(colors.charge, hover)
        painter.text(self.say("round", round=round_), (x, y - 7), style, ink, "centre", rect.width)
        ink = {Phase.MONSTER: colors.danger, Phase.CLEARED: colors.success}.get(phase, colors.charge)
        painter.text(self.say(f"phase.{phase}"), (x, y + 9), styles.tiny, ink, "centre", rect.width)


class BossClock(ExpeditionPanel[int]):
    """Its model is the rounds to go."""

    docked = True

    def model(self) -> int:
        # The bar counts the draft as part of round 1.
        left = quests.rounds_to_boss(self.run) - (self.state.phase is Phase.DRAFT)
        fallen = self.state.boss is None or quests.BOSS in self.state.rewards_owed
        beaten = not left and self.state.phase is not Phase.PLAYER and fallen
        return self.spec.progress.boss_every if beaten else left

    def paint(self, painter: Painter, model: int) -> None:
        (rects, folds), look, colors, styles = (
            hud_places(self.session),
            self.symbol("boss"),
            painter.colors,
            painter.styles,
        )
        rect, every = rects["boss"], self.spec.progress.boss_every
        words = self.say("boss_in", count=model) if model else self.say("boss_now")
        painter.control("boss clock", rect, tip=Tip(words, self.say("boss_tip", every=every)), label=words)
        painter.icon(look.icon, (rect.x + ICON / 2, rect.centre[1]), ICON, look.color)
        left, room, middle = rect.x + AFTER_ICON, rect.width - AFTER_ICON, rect.centre[1]
        ink = colors.secondary if model > 1 else look.color
        if LABELS in folds:
            painter.text(str(model or "!"), (left, middle), styles.small_number, ink, room=room)
        else:
            painter.text(words, (left, middle - 6), styles.tiny, ink, room=room)
            widgets.pips(painter, Rect(left, middle + 5, room, 6), every - model, every, look.color)


class MenuOverChoice(ExpeditionPanel[bool]):
    """The menu's button again, over the backdrop of whatever waits for an answer. Keys have Esc."""

    def model(self) -> bool | None:
        session = self.session
        waiting = session.modal and not (session.dialog or session.services.shell.covered)
        if not (waiting and session.by_mouse) or session.match.outcome:
            return None
        dialogs = (slot for slot in session.services.interface.slots if slot.is_modal)
        taken = (each.rect for slot in dialogs for each in slot.controls if not each.is_backdrop)
        return not any(map(self._place().overlaps, taken)) or None

    def _place(self) -> Rect:
        return speed_places(self.session).menus.split_right(menus_width(True))[1]

    def paint(self, painter: Painter, model: bool) -> None:
        session = self.session
        tip = Tip(session.keyed(self.text("hud.menu"), "cancel"), "")
        opens = session.services.shell.open_pause
        widgets.button(painter, "menu over choice", self._place(), "", opens, icon="menu", tip=tip)
