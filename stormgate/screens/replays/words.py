"""How the menus and the viewer speak of a replay."""

from datetime import date, datetime

from stormgate.combat.units import TICK_RATE
from stormgate.match.match import Outcome
from stormgate.match.replay import About
from stormgate.match.rewind import RewindPoint
from stormgate.screens.device_text import AnyText
from stormgate.screens.menus import runs
from stormgate.screens.mode_text import ModeText
from stormgate.screens.screen import Services
from stormgate.ui import numbers

_DOT = " · "


def what(services: Services, about: About) -> str:
    text, setup = services.text, about.setup
    if setup.trial:
        return text("replay.of_trial", trial=runs.trial_name(services, setup))
    difficulty = runs.difficulty_name(text, setup.mode, setup.difficulty)
    return ModeText(text, setup.mode)("replay.of_run", difficulty=difficulty, seed=setup.seed)


def when(text: AnyText, about: About) -> str:
    began = datetime.fromtimestamp(about.date)
    key = {0: "today", 1: "yesterday"}.get((date.today() - began.date()).days, "on_day")
    day, month, time = f"{began:%d}", f"{began:%m}", f"{began:%H:%M}"
    return text(f"replay.{key}", year=str(began.year), month=month, day=day, time=time)


def _outcome(text: ModeText, about: About) -> str:
    if about.outcome is None:
        return text(
            "replay.outcome_goal" if about.goal_reached and not about.setup.trial else "replay.outcome_open"
        )
    if about.stars:
        return text("replay.outcome_stars", count=about.stars)
    won = "won" if about.outcome is Outcome.WON else "lost"
    return text(f"replay.outcome_{'trial' if about.setup.trial else 'run'}_{won}")


def ending(text: AnyText, about: About, in_progress: bool = False) -> str:
    """How far it goes, and how it ends."""
    state = (
        text("replays.in_progress")
        if in_progress and not about.outcome
        else _outcome(ModeText(text, about.setup.mode), about)
    )
    parts = [text("hud.wave", wave=max(about.wave, 1)), state, numbers.clock(about.tick / TICK_RATE)]
    parts += [text("rewind.count", count=about.rewinds)] * bool(about.rewinds)
    return _DOT.join([*parts, *[text("practice.title")] * about.practice])


def wave_name(text: ModeText, point: RewindPoint) -> str:
    return text("rewind.overflow" if point.overflow else "rewind.row", wave=point.wave)
