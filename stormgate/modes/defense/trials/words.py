"""A Trial in the player's language. A pack's own text is given as it was written."""

from contextlib import suppress

from stormgate.content.catalogue import DEFAULT_LANGUAGE, chosen_language, composed
from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.defense.trials.catalogue import trial_ids
from stormgate.modes.defense.trials.conditions import AT_LEAST, MEASURES, WIN, Condition, Standing
from stormgate.modes.defense.trials.faults import file_of
from stormgate.modes.defense.trials.specs import TrialSpec, Words
from stormgate.modes.defense.trials.tools import TOOLS
from stormgate.modes.defense.trials.trial import Trial

# In characters. Any longer, and the screens have no room for it.
LONGEST = {"name": 40, "teaches": 80, "advice": 400}


def name(trial: Trial, text: Text) -> str:
    return _said(trial.id, trial.file, "name", text) or trial.id


def name_by_id(library: Library, trial: str, text: Text) -> str:
    """Quick enough for each row of a list. One that is gone or cannot be read goes by its id."""
    with suppress(UserError):
        if trial in trial_ids(library):
            return _said(trial, library.spec(file_of(trial), TrialSpec), "name", text) or trial
    return trial


def teaches(trial: Trial, text: Text) -> str:
    return _said(trial.id, trial.file, "teaches", text)


def advice(trial: Trial, text: Text) -> str:
    return _said(trial.id, trial.file, "advice", text)


def goal(trial: Trial, text: Text) -> str:
    """One sentence for the waves, and one for each further condition."""
    parts = [
        text("trial_goal.waves", count=len(trial.waves)),
        *(condition(each, text) for each in trial.goal),
    ]
    return " ".join(text("trial_goal.sentence", words=part) for part in parts) if trial.goal else parts[0]


def condition(wanted: Condition, text: Text) -> str:
    if wanted.bound == AT_LEAST:
        return text(f"trial_least.{wanted.measure}", count=wanted.amount)
    if wanted.amount:
        return text(f"trial_most.{wanted.measure}", count=wanted.amount)
    none = f"trial_none.{wanted.measure}"
    return text(none if none in text else f"trial_most.{wanted.measure}", count=0)


def progress(standing: Standing, text: Text) -> str:
    """Empty where there is nothing to count."""
    wanted = standing.condition
    if wanted.measure == WIN:
        return ""
    if MEASURES[wanted.measure].percent:
        return text("trial_progress.percent", value=standing.value)
    if wanted.measure == "gate_hp" or not wanted.amount:
        return text("trial_progress.value", value=standing.value)
    return text("trial_progress.of", value=standing.value, count=wanted.amount)


def tool(name: str, text: Text) -> str:
    return text(f"trial_tool.{name}" if name in TOOLS else f"element.{name}")


def _said(trial: str, file: TrialSpec, part: str, text: Text) -> str:
    own: Words = getattr(file, part)
    if isinstance(own, dict):
        own = own.get(chosen_language(own, text.language) or DEFAULT_LANGUAGE) or next(
            iter(own.values()), None
        )
    key, longest = f"trial_{part}.{trial}", LONGEST[part]
    said = " ".join(composed(own).split()) if own else text(key) if key in text else ""
    return said if len(said) <= longest else f"{said[:longest]}…"
