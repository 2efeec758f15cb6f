"""A forecast in words, for the wave's card, the rifts' tags and speech."""

from stormgate.modes.defense.forecast import Forecast, LineForecast
from stormgate.screens.defense.session import Session
from stormgate.screens.defense.sight import Mood, Outlook
from stormgate.screens.menus.runs import difficulty_name


def percent(line: LineForecast) -> int:
    """Of the way to the Gate. Only a leak gets all the way, though one can die on its last step."""
    return 100 if line.leaks else min(round(100 * line.reach / line.length), 99)


def deepest(forecast: Forecast) -> int:
    return max(map(percent, forecast.lines), default=0)


def verdict(session: Session, forecast: Forecast, brief: bool = False) -> str:
    if not forecast.defeat:
        key = "leaks" if forecast.leaks else "holds"
    else:
        key = "falls" if forecast.damage >= session.battle.state.gate_hp else "lost"
    return session.text(
        f"sight.{key}{'_brief' * brief}",
        count=forecast.leaks,
        damage=forecast.damage,
        percent=deepest(forecast),
    )


def about_line(session: Session, line: LineForecast) -> str:
    key = "sight.line_leaks" if line.leaks else "sight.line_cut" if line.cut_short else "sight.line_holds"
    return session.text(key, count=line.leaks, damage=line.damage, percent=percent(line))


def status(session: Session, outlook: Outlook) -> str:
    """Whole sentences."""
    text, (mood, forecast, before) = session.text, outlook
    if mood is Mood.BARRED:
        return text(
            "sight.barred",
            difficulty=difficulty_name(text, session.match.setup.mode, session.match.setup.difficulty),
        )
    if mood is not Mood.READY or not forecast:
        return "" if mood is Mood.IDLE else text(f"sight.{mood}")
    lines = [verdict(session, forecast)]
    # A Purify may have mended the Gate since, so an earlier defeat is told without figures.
    if before:
        earlier = text("sight.was_lost") if before.defeat else verdict(session, before, brief=True)
        same = before[1:] == forecast[1:] and deepest(before) == deepest(forecast)
        lines.append(text("sight.unchanged") if same else text("sight.before", verdict=earlier))
    return "\n".join(lines)
