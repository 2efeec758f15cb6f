"""In a wave: the Overload's button, and the meter of slow motion."""

import math
from typing import NamedTuple

from stormgate.modes.bastion import powers
from stormgate.screens.bastion import describe, orders
from stormgate.screens.bastion.panels.base import BastionPanel
from stormgate.screens.bastion.panels.places import places
from stormgate.screens.bastion.panels.trim import paint_medallion
from stormgate.ui import widgets
from stormgate.ui.badges import badge_width, paint_badge
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.plates import PLATE_ALPHA
from stormgate.ui.rect import Rect
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import Reaction

# Each is painted again only when it has moved by one of these.
_CHARGE_STEPS, _FOCUS_STEPS = 40, 40


class _Charge(NamedTuple):
    share: float
    seconds: int
    aiming: bool
    reaction: Reaction


class OverloadButton(BastionPanel[_Charge]):
    docked = True

    def model(self) -> _Charge | None:
        session, charge = self.session, self.state.fight.charge
        if not session.fighting:
            return None
        share = int(charge * _CHARGE_STEPS) / _CHARGE_STEPS
        seconds = math.ceil((1 - share) * self.spec.powers.overload.cooldown_seconds / self.run.recharge)
        return _Charge(share, seconds, session.aiming_overload, session.reaction("overload"))

    def _tip(self) -> Tip:
        words = describe.power(self.text, self.spec, "overload")
        about = self.say("overload_tip", damage=self.session.kit.whole(powers.overload_damage(self.run)))
        return Tip(self.session.keyed(words.name, "overload"), f"{words.body} {about}")

    def paint(self, painter: Painter, model: _Charge) -> None:
        session, colors, styles, at = self.session, painter.colors, painter.styles, places(self.session)
        look, ready = self.symbol("run", "overload"), model.share == 1
        name, tip = self.name("power", "overload"), self.lasting_tip("overload", self._tip)
        border, action = look.color if ready else colors.outline, self.order(orders.overload)
        rect = widgets.card(painter, "overload", at.button, border, action, tip, model.reaction, -14 * ready)
        fill = rect.inset(2)
        painter.box(fill._replace(width=max(fill.width * model.share, 8)), look.color, alpha=0.2, corner=5)
        emblem, rest = rect.split_left(rect.height)
        color = look.color if ready else colors.muted
        paint_medallion(painter, emblem.centre, rect.height - 14, Symbol(look.icon, color))
        rest = rest.inset(2, 3 if at.low else 8)
        if action and (badge := session.prompts.badge("overload")):
            rest, key = rest.split_right(badge_width(painter, badge) + 6)
            paint_badge(painter, badge, (key.x, key.centre[1]))
        head, note = rest.rows([1, 1])
        style = (
            styles.button
            if at.low
            else style_for(painter.kit, name, head.width, styles.heading, styles.button)
        )
        painter.text(name, (head.x, head.centre[1]), style, colors.text, room=head.width)
        stage = "aiming" if model.aiming else "ready" if ready else "charging"
        status = self.say(f"overload_{stage}", seconds=model.seconds)
        painter.text(status, (note.x, note.centre[1]), styles.small, colors.text, room=note.width)


class FocusMeter(BastionPanel[tuple[float, bool]]):
    """Its model is how full it is, and whether time is slowed."""

    docked = True

    def model(self) -> tuple[float, bool] | None:
        if not self.session.fighting:
            return None
        return math.ceil(self.state.fight.focus * _FOCUS_STEPS) / _FOCUS_STEPS, self.session.slowed

    def _tip(self) -> Tip:
        words = describe.power(self.text, self.spec, "focus")
        return Tip(words.name, words.body)

    def paint(self, painter: Painter, model: tuple[float, bool]) -> None:
        (share, slowed), colors, at = model, painter.colors, places(self.session)
        rect, look, tip = at.meter, self.symbol("run", "focus"), self.lasting_tip("focus", self._tip)
        painter.control("focus meter", rect, tip=tip, label=tip.title)
        color = look.color if share else colors.warning
        border = color if slowed or not share else colors.outline
        painter.box(rect, colors.backdrop, border, alpha=PLATE_ALPHA, glow=12 * slowed)
        emblem, rest = rect.split_left(at.button.height)
        painter.icon(look.icon if share else "warning", emblem.centre, min(rect.height - 8, 24), color)
        left, width = rest.x + 2, rest.width - 12
        if at.low:
            track = Rect(left, rect.centre[1] - 5, width, 10)
        else:
            track, title = (
                Rect(left, rect.y + 25, width, 10),
                tip.title if share else self.say("focus_empty"),
            )
            painter.text(title, (left, rect.y + 14), painter.styles.label, color, room=width)
        widgets.bar(painter, track, (share, look.color))
