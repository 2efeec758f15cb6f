"""Storm Sight's row on the wave's card: the forecast's total, and the switch."""

from stormgate.content.spec import Color
from stormgate.modes.defense.forecast import Forecast
from stormgate.screens.defense import sight_words
from stormgate.screens.defense.panels.sight_marks import line_color
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood, Outlook
from stormgate.screens.menus.runs import difficulty_name
from stormgate.ui import numbers
from stormgate.ui.fitting import style_for
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

CONTROL = "storm sight"
_AFTER_EYE = 26


def paint_sight_row(
    painter: Painter, session: Session, rect: Rect, outlook: Outlook, progress: float
) -> None:
    text, colors, styles, (mood, forecast, before) = session.text, painter.colors, painter.styles, outlook
    status, barred = sight_words.status(session, outlook), mood is Mood.BARRED
    about = (status,) if barred else (status, "", text("sight.about"), text("sight.switch"))
    hover = painter.control(
        CONTROL,
        rect,
        None if barred else session.sight.toggle,
        Tip(text("sight.name"), "\n".join(about)),
        label=text("sight.name"),
    )
    words, color = _headline(painter, session, outlook)
    if forecast and mood is Mood.WORKING:
        color = colors.muted
    painter.box(rect, colors.backdrop.towards(color, 0.1 + 0.08 * hover), corner=5)
    x, y = rect.x + 13, rect.centre[1]
    painter.icon("eye", (x, y), 16, color)
    if barred or mood is Mood.OFF:
        painter.line((x - 8, y + 7), (x + 8, y - 7), color, 1.6)
    if mood is Mood.WORKING:
        done = Rect(rect.x + 3, rect.bottom - 2.5, max((rect.width - 6) * progress, 6), 2)
        painter.box(done, colors.charge, corner=1)
    room = rect.width - _AFTER_EYE - 5
    if forecast and before:
        room -= _paint_change(painter, session, (rect.right - 5, y), before, forecast)
    style = style_for(painter.kit, words, room, styles.strong, styles.caption, styles.tiny)
    painter.text(words, (rect.x + _AFTER_EYE, y), style, color, room=room)


def _headline(painter: Painter, session: Session, outlook: Outlook) -> tuple[str, Color]:
    text, colors, forecast = session.text, painter.colors, outlook.forecast
    if not forecast:
        difficulty = difficulty_name(text, session.match.setup.mode, session.match.setup.difficulty)
        return text(f"sight.{outlook.mood}_brief", difficulty=difficulty), colors.muted
    worst = max(forecast.lines, key=sight_words.percent, default=None)
    color = line_color(painter, session, worst) if worst else colors.success
    return sight_words.verdict(session, forecast, brief=True), colors.danger if forecast.defeat else color


def _paint_change(
    painter: Painter, session: Session, right: tuple[float, float], before: Forecast, now: Forecast
) -> float:
    """By how much the last change raised or lowered the harm. Returns the width taken."""
    if before.defeat or now.defeat:
        change, figure = now.defeat - before.defeat, ""
    elif before.damage or now.damage:
        change = now.damage - before.damage
        figure = painter.kit.whole(abs(change))
        if not now.damage:
            # Beside a share of the way, a bare figure would pass for one.
            figure = session.text("sight.spared", damage=abs(change))
    else:
        change = sight_words.deepest(now) - sight_words.deepest(before)
        figure = numbers.with_percent_sign(abs(change))
    if not change:
        return 0
    color = painter.colors.success if change < 0 else painter.colors.danger
    width = painter.text(figure, right, painter.styles.caption, color, "right") if figure else 0
    painter.icon("down" if change < 0 else "up", (right[0] - width - 7, right[1]), 11, color)
    return width + 16
