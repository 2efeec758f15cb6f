"""The selected Conduit in the panel; with none selected, an overview of them all."""

from functools import partial
from typing import NamedTuple

from stormgate.match.commands import Verdict
from stormgate.modes.defense import circuits, conduits, formulas, links, perks
from stormgate.modes.defense.specs import UPGRADE_STATS
from stormgate.modes.defense.state import Conduit, Record
from stormgate.modes.defense.stats import Stats, conduit_stats
from stormgate.modes.defense.trials.battle import NOT_IN_TRIAL
from stormgate.screens.defense import describe, network
from stormgate.screens.defense.panels.frame import row_places
from stormgate.screens.defense.panels.handling import Handling, handlings, paint_handlings
from stormgate.screens.defense.panels.tray import Block, Tile
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui import numbers, widgets
from stormgate.ui.fitting import spread, style_for, wording_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_HEIGHT, _HEAD, _BRIEF, _PRICE_ROW, _STATE_ICON = 132, 24, 20, 26, 19


def conduit_name(session: Session, conduit: Conduit) -> str:
    if conduit.hammer:
        return session.text("conduit.hammer")
    key = "legendary" if conduit.legendary else "attuned" if conduit.element else "one"
    return session.text(f"conduit.{key}", element=session.text(f"element.{conduit.element or 'none'}"))


def conduit_icon(conduit: Conduit) -> str:
    return "legendary" if conduit.legendary else conduit_hue(conduit) or "conduit"


def conduit_hue(conduit: Conduit) -> str | None:
    """The name of its colour in the theme."""
    return "hammer" if conduit.hammer else conduit.element


def record_line(session: Session, owner: int) -> str:
    record, whole = session.battle.state.records.get(owner, Record()), session.kit.whole
    return session.text("conduit.record", damage=whole(record.damage), kills=whole(record.kills))


class _Selected(NamedTuple):
    name: str
    icon: str
    element: str | None
    links: int
    stats: Stats
    record: str
    handlings: tuple[Handling, ...]
    hammer: bool
    in_circuit: bool
    stunned: bool


class _Overview(NamedTuple):
    built: int
    links: int
    link_limit: int
    next_conduit: Verdict


class Selection(Block[_Selected | _Overview]):
    tabs = (Tab.CONDUITS, Tab.UPGRADES, Tab.ELEMENTS)

    def content(self) -> _Selected | _Overview | None:
        """In the row, the Elements tab has its chart here."""
        return None if self.in_row and self.session.tabs.showing is Tab.ELEMENTS else super().content()

    def build(self) -> _Selected | _Overview:
        session, battle, conduit = self.session, self.battle, self.session.selected
        if conduit is None:
            return _Overview(
                len(self.state.conduits),
                len(battle.world.links),
                perks.link_limit(battle),
                conduits.check_new_conduit(battle),
            )
        return _Selected(
            conduit_name(session, conduit),
            conduit_icon(conduit),
            conduit_hue(conduit),
            len(links.links_of(battle, conduit.id)),
            conduit_stats(battle, conduit),
            record_line(session, conduit.id),
            handlings(session, "panel"),
            conduit.hammer,
            circuits.in_circuit(battle, conduit.id),
            bool(network.stun_left(battle.world, battle.world.towers, conduit.id)),
        )

    def places_in_row(self, model: _Selected | _Overview) -> list[Rect]:
        return [row_places(self.session.layout).selection]

    def tiles(self, model: _Selected | _Overview, width: float) -> list[Tile]:
        if not self.in_row and self.session.tabs.showing is not Tab.CONDUITS:
            return [Tile(_BRIEF, partial(self._paint_subject, model), heading=True)]
        height: float = _HEIGHT
        if isinstance(model, _Overview):
            kit = self.session.kit
            height = (
                _HEAD + kit.height(self._advice(model), kit.theme.styles.body, width - 18) + _PRICE_ROW + 14
            )
        return [Tile(height, partial(self._paint_box, model))]

    def _paint_subject(self, model: _Selected | _Overview, painter: Painter, rect: Rect) -> None:
        """A tray has no room to repeat the figures on each tab, so it only says whom the cards are for."""
        if isinstance(model, _Selected):
            self._paint_head(painter, rect, model.icon, model.element, model.name, "")
        else:
            self._paint_head(painter, rect, "conduit", None, self.text("upgrade.all"), "")

    def _paint_box(self, model: _Selected | _Overview, painter: Painter, rect: Rect) -> None:
        painter.box(rect, painter.colors.backdrop, painter.colors.outline, alpha=0.55)
        head, body = rect.inset(9, 5).split_top(_HEAD)
        if isinstance(model, _Selected):
            self._paint_selected(painter, model, head, body)
        else:
            self._paint_overview(painter, model, head, body)

    def _paint_head(
        self, painter: Painter, rect: Rect, icon: str, element: str | None, name: str, count: str
    ) -> None:
        colors, styles, middle = painter.colors, painter.styles, rect.centre[1]
        painter.icon(icon, (rect.x + 9, middle), 18, painter.theme.color(element, colors.energy))
        room = (
            rect.width
            - 30
            - painter.text(count, (rect.right, middle), styles.small, colors.secondary, "right")
        )
        style = style_for(painter.kit, name, room, styles.button, styles.strong, styles.caption)
        painter.text(name, (rect.x + 24, middle), style, colors.text, room=room)

    def _paint_selected(self, painter: Painter, model: _Selected, head: Rect, body: Rect) -> None:
        count = self.text("conduit.links", count=model.links, most=self.spec.arsenal.link.per_conduit)
        if model.stunned:
            head, count = self._paint_state(painter, head, "stunned", head.width / 2), ""
        self._paint_head(painter, head, model.icon, model.element, model.name, count)
        figures, record, buttons = body.rows([40, 19, 39])
        self._paint_figures(painter, model, figures)
        if model.in_circuit:
            spare = record.width - painter.kit.width(model.record, painter.styles.small)
            record = self._paint_state(painter, record._replace(height=16), "circuit", spare)
        at = record.x, record.y + 8
        style = style_for(painter.kit, model.record, record.width, painter.styles.small, painter.styles.tiny)
        painter.text(model.record, at, style, painter.colors.secondary, room=record.width)
        paint_handlings(painter, self.session, model.handlings, buttons.inset(-3, 0.5))

    def _paint_state(self, painter: Painter, rect: Rect, state: str, room: float) -> Rect:
        """At the right of `rect`, and named if there is that much room. Returns the rest."""
        style, color = painter.styles.caption, painter.theme.color(state, painter.colors.text)
        if state == "circuit":
            tip = Tip(self.text("circuit.name"), network.circuit_words(self.session))
        else:
            tip = Tip(self.text("condition.stunned"), self.text("conduit.stunned_tip"))
        name = wording_for(painter.kit, style, room - _STATE_ICON - 4, tip.title, "")
        rest, place = rect.split_right(_STATE_ICON + painter.kit.width(name, style))
        painter.control(f"state {state}", place, tip=tip)
        painter.icon(state, (place.x + 9, place.centre[1]), 14, color)
        painter.text(name, (place.right, place.centre[1]), style, color, "right")
        return rest

    def _paint_figures(self, painter: Painter, model: _Selected, rect: Rect) -> None:
        text, colors, styles, kit = self.text, painter.colors, painter.styles, painter.kit
        hammer, figures = model.hammer, []
        for stat in UPGRADE_STATS:
            value, plain = (
                getattr(model.stats, stat),
                formulas.conduit_stat(self.spec.arsenal, stat, 0, hammer),
            )
            changed = plain and value != plain
            change = numbers.with_percent_sign(numbers.change(round(value / plain, 2))) if changed else ""
            shown = describe.stat_value(text, stat, value, hammer)
            figures.append((describe.stat_name(text, stat, hammer), shown, change, value > plain))
        if hammer:
            stun = text("hammer.seconds", seconds=numbers.decimal(network.stun_seconds(self.battle)))
            figures.append((text("hammer.stun"), stun, "", False))
        needs = [
            max(
                kit.width(shown, styles.small_number) + 4 + kit.width(change, styles.tiny),
                kit.width(name, styles.tiny),
            )
            for name, shown, change, _ in figures
        ]
        # The tooltips of the upgrades have the changes too.
        with_changes = sum(needs) + 6 * (len(needs) - 1) <= rect.width
        cells = spread(
            rect, needs if with_changes else [kit.width(figure[0], styles.tiny) for figure in figures], 6
        )
        for (name, shown, change, better), cell in zip(figures, cells, strict=True):
            painter.text(name, (cell.x, cell.y + 9), styles.tiny, colors.secondary, room=cell.width + 3)
            width = 4 + painter.text(
                shown, (cell.x, cell.y + 27), styles.small_number, colors.text, room=cell.width
            )
            if with_changes:
                color = colors.success if better else colors.warning
                painter.text(change, (cell.x + width, cell.y + 28), styles.tiny, color)

    def _advice(self, model: _Overview) -> str:
        if model.next_conduit.reason == NOT_IN_TRIAL:
            return self.text("conduit.none_to_build")
        full = model.next_conduit.reason == "conduit_limit"
        return self.text(
            "conduit." + ("all_built" if full else "build_next" if model.built else "build_first")
        )

    def _paint_overview(self, painter: Painter, model: _Overview, head: Rect, body: Rect) -> None:
        text, colors, styles, verdict = self.text, painter.colors, painter.styles, model.next_conduit
        count = text("hud.of", value=model.built, most=self.spec.arsenal.conduit.limit)
        self._paint_head(painter, head, "conduit", None, text("conduit.many"), count)
        advice, foot = body.split_bottom(_PRICE_ROW)
        painter.paragraph(self._advice(model), advice.moved(0, 4), styles.body, colors.secondary)
        middle = foot.centre[1]
        if verdict.price and verdict.reason not in ("conduit_limit", NOT_IN_TRIAL):
            width = painter.text(text("conduit.next_price"), (body.x, middle), styles.label, colors.secondary)
            widgets.price_tag(painter, verdict.price, (body.x + width + 8, middle), not verdict.allowed)
        if "links" in self.state.unlocked:
            made = text("conduit.links", count=model.links, most=model.link_limit)
            painter.text(made, (body.right, middle), styles.small, colors.secondary, "right")
