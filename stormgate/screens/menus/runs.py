"""How the menus speak of a run."""

from stormgate.combat.units import TICK_RATE
from stormgate.content.text import Text
from stormgate.match.match import Match
from stormgate.match.saved import SavedMatch
from stormgate.screens.device_text import AnyText
from stormgate.screens.menus.host import Option, Question
from stormgate.ui import numbers
from stormgate.ui.painter import Action


def difficulty_name(text: AnyText, difficulty: str) -> str:
    """One that a pack adds without naming it goes by its id."""
    return text(f"difficulty.{difficulty}") if f"difficulty.{difficulty}" in text else difficulty


def summary(text: Text, run: Match | SavedMatch) -> str:
    return text(
        "run.summary",
        wave=max(run.wave, 1),
        clock=numbers.clock(run.tick / TICK_RATE),
        difficulty=difficulty_name(text, run.setup.difficulty),
    )


def loss(text: Text, key: str, run: Match | SavedMatch) -> str:
    """What giving the run up would cost."""
    unclaimed = "\n\n" + text("run.unclaimed", resonance=run.at_stake) if run.at_stake else ""
    return text(key, run=summary(text, run)) + unclaimed


def replacing(text: Text, run: SavedMatch, start: Action) -> Question:
    return Question(
        text("new_run.replace_title"),
        loss(text, "new_run.replace", run),
        Option(text("new_run.replace_yes"), start),
        Option(text("new_run.replace_no")),
        grave=True,
    )
