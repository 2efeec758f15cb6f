"""How the menus speak of a run."""

from stormgate.combat.units import TICK_RATE
from stormgate.content.text import Text
from stormgate.match.match import PRACTICE, TRIALS, Match, Setup
from stormgate.match.saved import SavedMatch
from stormgate.screens.device_text import AnyText
from stormgate.screens.games import GAMES, game_of
from stormgate.screens.menus.host import Option, Question
from stormgate.screens.mode_text import ModeText
from stormgate.screens.screen import Services
from stormgate.ui import numbers
from stormgate.ui.painter import Action

# A pack or a replay may give a name of any length.
_LONGEST_NAME = 24


def in_progress(services: Services, mode: str | None = None) -> list[SavedMatch]:
    """Of that mode or of all, in the order in which the title offers them."""
    saved = filter(None, map(services.saves.run, (*GAMES, TRIALS, PRACTICE)))
    return [run for run in saved if mode in (None, run.setup.mode)]


def difficulty_name(text: AnyText, mode: str, difficulty: str) -> str:
    """One that a pack adds without naming it goes by its id."""
    key = game_of(mode).difficulty_key(difficulty)
    return text(key) if key in text else _short(difficulty)


def summary(text: Text, run: Match | SavedMatch) -> str:
    mode = run.setup.mode
    return ModeText(text, mode)(
        "run.summary",
        wave=game_of(mode).wave_shown(run),
        clock=numbers.clock(run.tick / TICK_RATE),
        difficulty=difficulty_name(text, mode, run.setup.difficulty),
    )


def trial_name(services: Services, setup: Setup) -> str:
    return _short(game_of(setup.mode).trial_name(services, setup.trial or ""))


def heading(services: Services, run: Match | SavedMatch) -> str:
    """The `summary` of whatever it is: a run, a Trial or practice."""
    text, trial, clock = services.text, run.setup.trial, numbers.clock(run.tick / TICK_RATE)
    said = summary(text, run)
    if trial:
        said = text(
            "run.trial_summary", trial=trial_name(services, run.setup), wave=max(run.wave, 1), clock=clock
        )
    return text("run.practice_summary", run=said) if run.practice else said


def loss(text: Text, key: str, run: Match | SavedMatch) -> str:
    """What giving the run up would cost."""
    unclaimed = "\n\n" + text("run.unclaimed", resonance=run.at_stake) if run.at_stake else ""
    return ModeText(text, run.setup.mode)(key, run=summary(text, run)) + unclaimed


def replacing(text: Text, run: SavedMatch, start: Action, resume: Action | None = None) -> Question:
    words = ModeText(text, run.setup.mode)
    return Question(
        words("new_run.replace_title"),
        loss(text, "new_run.replace", run),
        Option(words("new_run.replace_yes"), start),
        Option(words("new_run.continue_it" if resume else "new_run.replace_no"), resume),
        grave=True,
    )


def _short(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
