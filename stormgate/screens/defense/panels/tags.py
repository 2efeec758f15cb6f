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
from stormgate.ui.painter import Painter
from stormgate.ui.rect import Rect

_PADDING, _ROW = 10, 18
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


class AimTag(DefensePanel[_Tag]):
    def model(self) -> _Tag | None:
        session, aim = self.session, self.session.preview
        if aim is None or not (words := self._describe(aim)):
            return None
        refusal = _refusal_showing(session)
        if refusal and session.mouse and math.dist(refusal.at, session.mouse) < _SAME_SPOT:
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
        title_width = kit.width(model.title, styles.strong)
        price_width = 8 + widgets.price_width(painter, model.price) if model.price else 0
        width = max(title_width + price_width, kit.width(model.detail, styles.small)) + 2 * _PADDING
        height = _ROW * (2 if model.detail else 1) + 8
        controls = self.session.services.interface.controls
        notices = [
            control.rect for control in controls if control.name.startswith(("hint", "toast ", "paused"))
        ]
        rect = self.session.clearings.nearest(
            (round(width), height), model.at, [model.subject, *notices], _DETOUR
        )
        painter.box(rect, colors.backdrop, colors.charge if model.allowed else colors.outline, alpha=0.86)
        left, y = rect.centre[0] - (title_width + price_width) / 2, rect.y + 4 + _ROW / 2
        painter.text(model.title, (left, y), styles.strong, colors.text)
        if model.price:
            short = not self.battle.afford(model.price).allowed
            widgets.price_tag(painter, model.price, (left + title_width + 8, y), short)
        ink = colors.warning if model.warns else colors.secondary
        painter.text(model.detail, (rect.centre[0], y + _ROW), styles.small, ink, "centre")


class RefusalTag(DefensePanel[Refusal]):
    def model(self) -> Refusal | None:
        return _refusal_showing(self.session)

    def paint(self, painter: Painter, model: Refusal) -> None:
        colors, style = painter.colors, painter.styles.strong
        width = painter.kit.width(model.message, style) + 2 * _PADDING
        jolt = painter.since(model.moment)
        rect = Rect.around((model.at[0], model.at[1] - 40), round(width), _ROW + 10)
        rect = rect.kept_inside(self.session.layout.field.inset(4))
        rect = rect.moved(5 * jolt * math.sin(jolt * 22))
        painter.box(rect, colors.backdrop, colors.danger, alpha=0.94, glow=8)
        painter.text(model.message, rect.centre, style, colors.danger, "centre")
