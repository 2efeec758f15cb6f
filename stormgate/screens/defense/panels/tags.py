"""Labels that follow the mouse: what a click would do and cost, and why one was refused."""

import math
from typing import NamedTuple

from stormgate.content.spec import Point
from stormgate.match.commands import Price
from stormgate.modes.defense import abilities, formulas, links
from stormgate.modes.defense.commands import (
    CollectCrystal,
    CreateLink,
    MoveConduit,
    Overload,
    PlaceConduit,
    Zap,
)
from stormgate.modes.defense.corruption import shifted_corruption
from stormgate.screens.defense.panels.base import DefensePanel
from stormgate.screens.defense.panels.selection import conduit_name, record_line
from stormgate.screens.defense.pointer import PROMPTS
from stormgate.screens.defense.session import Aim, Refusal, Session
from stormgate.screens.defense.targets import Kind
from stormgate.ui import numbers, widgets
from stormgate.ui.fitting import even_lines, widest
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_PADDING, _ROW, _MARK, _WIDEST = 10, 18, 18, 340
# A tag has to stay near its subject, so it would rather cover a little than go far.
_DETOUR = 9
# Within this of a refusal, the tag would only repeat it.
_SAME_SPOT = 24


class _Tag(NamedTuple):
    at: Point  # on the canvas
    subject: Rect  # what it is about, and must not cover
    title: str
    detail: str
    warns: bool
    price: Price | None
    allowed: bool


def _refusal_showing(session: Session) -> Refusal | None:
    refusal = session.refusal
    seconds = session.services.interface.kit.theme.seconds.refusal
    return refusal if refusal and session.now - refusal.moment < seconds else None


def _room(session: Session) -> float:
    """For a tag's words, which wrap beyond it."""
    return min(session.layout.field.width * 0.7, _WIDEST)


class AimTag(DefensePanel[_Tag]):
    def model(self) -> _Tag | None:
        session, aim = self.session, self.session.preview
        if aim is None or not (words := self._describe(aim)):
            return None
        refusal = _refusal_showing(session)
        if (
            refusal
            and math.dist(refusal.at, session.mouse or session.layout.to_canvas(aim.point)) < _SAME_SPOT
        ):
            return None
        title, detail, warns = words
        if not aim.verdict.allowed:
            detail, warns = session.reason(aim.verdict), True
        point, radius = (aim.target.point, aim.target.radius) if aim.target else (aim.point, 10)
        at, across = session.layout.to_canvas(point), 2 * (radius * session.layout.scale + 8)
        subject = Rect.around(at, across, across)
        if session.carry:
            origin = self.battle.point_of(self.state.conduits[session.carry.conduit])
            subject = subject.joined(Rect.around(session.layout.to_canvas(origin), 50, 50))
        return _Tag(at, subject, title, detail, warns, aim.verdict.price, aim.verdict.allowed)

    def _describe(self, aim: Aim) -> tuple[str, str, bool] | None:
        """A title, a detail, and whether the detail is a warning."""
        text, battle = self.text, self.battle
        match aim.command:
            case PlaceConduit():
                return text("tag.build"), "", False
            case Zap(enemy) if (row := battle.world.enemies.row(enemy)) is not None:
                kind, hp = (
                    battle.world.kinds[battle.world.enemies.kind[row]],
                    math.ceil(battle.world.enemies.hp[row]),
                )
                title = text("tag.enemy", enemy=text(f"enemy.{kind}"), hp=self.session.kit.whole(hp))
                return (
                    title,
                    text("tag.zap", damage=self.session.kit.whole(abilities.zap_damage(battle))),
                    False,
                )
            case CollectCrystal(crystal) if crystal in self.state.crystals:
                return text("tag.collect", value=self.state.crystals[crystal].value), "", False
            case Overload():
                hits = len(abilities.overload_targets(battle))
                shift = formulas.overload_corruption(self.spec.currencies.corruption, hits)
                change = shifted_corruption(battle, shift) - self.state.corruption
                key = "miss" if change > 0 else "cleanse" if change < 0 else "hits"
                detail = text(f"tag.overload_{key}", count=hits, change=numbers.decimal(abs(change)))
                return text("tag.overload"), detail, change > 0
            case CreateLink(first, second):
                preview = links.preview_link(battle, first, second)
                count = len(preview.crossing_points)
                key = ("link_misses", "link_crossing", "link_crossings")[min(count, 2)]
                detail = text(
                    f"tag.{key}", damage=self.session.kit.whole(preview.crossing_damage), count=count
                )
                return text("tag.link", back=self.spec.currencies.charge.link), detail, not count
            case MoveConduit(conduit, junction):
                broken = len(links.stretched_by_move(battle, conduit, battle.board.junctions[junction].point))
                return text("tag.move"), text("tag.move_breaks", count=broken) if broken else "", True
        if self.session.carry:
            return text(PROMPTS[self.session.carry.purpose]), "", False
        if (
            aim.target
            and aim.target.kind is Kind.LINK
            and (row := battle.world.links.row(aim.target.id)) is not None
        ):
            damage = self.session.kit.whole(battle.world.links.crossing_damage[row])
            return text("tag.link_standing", damage=damage), record_line(self.session, aim.target.id), False
        standing = (
            self.state.conduits.get(aim.target.id) if aim.target and aim.target.kind is Kind.CONDUIT else None
        )
        if standing and standing is not self.session.selected:
            return conduit_name(self.session, standing), record_line(self.session, standing.id), False
        return None

    def paint(self, painter: Painter, model: _Tag) -> None:
        colors, styles, kit = painter.colors, painter.styles, painter.kit
        room = _room(self.session)
        price_width = 8 + widgets.price_width(painter, model.price) if model.price else 0
        titles = even_lines(kit, model.title, styles.strong, room - price_width)
        mark = _MARK * (model.warns and bool(model.detail))
        details = even_lines(kit, model.detail, styles.small, room - mark) if model.detail else []
        title_width, detail_width = widest(kit, titles, styles.strong), widest(kit, details, styles.small)
        width = max(title_width + price_width, detail_width + mark) + 2 * _PADDING
        height = _ROW * (len(titles) + len(details)) + 8
        controls = self.session.services.interface.controls
        # A small field has no room to go round them, and the tag is what the player is reading.
        avoided = () if self.session.layout.cramped else ("hint", "toast ", "paused")
        notices = [control.rect for control in controls if control.name.startswith(avoided)]
        rect = self.session.clearings.nearest(
            (round(width), height), model.at, [model.subject, *notices], _DETOUR
        )
        painter.box(rect, colors.backdrop, colors.charge if model.allowed else colors.outline, alpha=0.92)
        left, y = rect.centre[0] - (title_width + price_width) / 2, rect.y + 4 + _ROW / 2
        for number, line in enumerate(titles):
            painter.text(line, (left, y + number * _ROW), styles.strong, colors.text)
        if model.price:
            short = not self.battle.afford(model.price).allowed
            widgets.price_tag(painter, model.price, (left + title_width + 8, y), short)
        ink = colors.warning if model.warns else colors.secondary
        left, y = rect.centre[0] - (detail_width - mark) / 2, y + _ROW * len(titles)
        if mark:
            painter.icon("warning", (left - 11, y), 13, ink)
        for number, line in enumerate(details):
            painter.text(line, (left, y + number * _ROW), styles.small, ink)


class RefusalTag(DefensePanel[Refusal]):
    def model(self) -> Refusal | None:
        return _refusal_showing(self.session)

    def paint(self, painter: Painter, model: Refusal) -> None:
        colors, style = painter.colors, painter.styles.strong
        lines = even_lines(painter.kit, model.message, style, _room(self.session))
        width = widest(painter.kit, lines, style) + _MARK + 2 * _PADDING
        height = _ROW * len(lines) + 10
        jolt = 0.0 if painter.kit.calm else painter.since(model.moment)
        rect = Rect.around((model.at[0], model.at[1] - 26 - height / 2), round(width), height)
        rect = rect.kept_inside(self.session.layout.field.inset(4))
        rect = rect.moved(5 * jolt * math.sin(jolt * 22))
        painter.box(rect, colors.backdrop, colors.danger, alpha=0.94, glow=8)
        painter.icon("warning", (rect.x + _PADDING + 6, rect.centre[1]), 14, colors.danger)
        for number, line in enumerate(lines):
            at = rect.x + _PADDING + _MARK, rect.y + 5 + _ROW * (number + 0.5)
            painter.text(line, at, style, colors.danger)
