"""How the menus speak of a run."""

from stormgate.combat.units import TICK_RATE
from stormgate.content.text import Text
from stormgate.match.match import PRACTICE, TRIALS, Match
from stormgate.match.saved import SavedMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.trials import words
from stormgate.screens.device_text import AnyText
from stormgate.screens.menus.host import Option, Question
from stormgate.screens.screen import Services
from stormgate.ui import numbers
from stormgate.ui.painter import Action

# Where a game in progress may be saved, in the order in which the title offers them.
SLOTS = (DEFENSE.name, TRIALS, PRACTICE)
# A pack or a replay may give a name of any length.
_LONGEST_NAME = 24


def difficulty_name(text: AnyText, difficulty: str) -> str:
    """One that a pack adds without naming it goes by its id."""
    return text(f"difficulty.{difficulty}") if f"difficulty.{difficulty}" in text else _short(difficulty)


def summary(text: Text, run: Match | SavedMatch) -> str:
    return text(
        "run.summary",
        wave=max(run.wave, 1),
        clock=numbers.clock(run.tick / TICK_RATE),
        difficulty=difficulty_name(text, run.setup.difficulty),
    )


def trial_name(services: Services, trial: str) -> str:
    return _short(words.name_by_id(services.library, trial, services.text))


def heading(services: Services, run: Match | SavedMatch) -> str:
    """The `summary` of whatever it is: a run, a Trial or practice."""
    text, trial, clock = services.text, run.setup.trial, numbers.clock(run.tick / TICK_RATE)
    said = summary(text, run)
    if trial:
        said = text(
            "run.trial_summary", trial=trial_name(services, trial), wave=max(run.wave, 1), clock=clock
        )
    return text("run.practice_summary", run=said) if run.practice else said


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


def _short(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
