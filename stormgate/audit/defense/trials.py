"""The Trials: their files and their words, and whether those of a pack can be won and lost."""

from collections.abc import Iterator

from stormgate.audit.translations import glyph_fault
from stormgate.combat.units import ticks
from stormgate.content.catalogue import chosen_language, composed, languages
from stormgate.content.errors import Mistake, UserError, mistakes_in, mistakes_of
from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.match.mode import play_tick
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials import sense
from stormgate.modes.defense.trials.catalogue import broken_trials, load_trial, trial_ids
from stormgate.modes.defense.trials.conditions import State
from stormgate.modes.defense.trials.faults import Faults, file_of
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.modes.defense.trials.solution import first_undone
from stormgate.modes.defense.trials.trial import Trial
from stormgate.modes.defense.trials.words import LONGEST
from stormgate.render.glyphs import Fonts

_LONGEST_MINUTES = 30


def packs_trials(library: Library) -> list[str]:
    """Those that a pack adds or changes."""
    return [name for name in trial_ids(library) if _is_in_a_pack(library, name)]


def trial_mistakes(library: Library) -> Iterator[Mistake]:
    """The game's own have tests, so they are only read. A pack's rules need not suit them."""
    if mistakes_of(lambda: DefenseSpec.load(library)):
        return
    for name in trial_ids(library):
        theirs = _is_in_a_pack(library, name)
        try:
            trial = load_trial(library, name)
        except UserError as error:
            if theirs or not library.packs:
                yield from mistakes_in(error, f"data/{file_of(name)}.yaml")
            continue
        if theirs:
            faults = Faults(library, name)
            sense.check_solution_fits(trial, faults)
            if trial.solution and not faults.found:
                _check_solution(_played(library, trial, "solution"), faults)
            _check_idle(_played(library, trial, "idle"), faults)
            _check_words(library, trial, faults)
            yield from faults.found


def trial_notes(library: Library) -> Iterator[str]:
    """For packs without mistakes."""
    for name, error in broken_trials(library).items():
        cause = mistakes_in(error, name)[0].message
        yield f"{name}: under these rules this Trial cannot be played ({cause})"
    for name in packs_trials(library):
        solved = load_trial(library, name).solution
        proof = "its solution earns three stars" if solved else "without a solution, it may be impossible"
        yield f"{name}: doing nothing loses this Trial; {proof}"


def _is_in_a_pack(library: Library, name: str) -> bool:
    return library.is_in_a_pack(f"data/{file_of(name)}.yaml")


def _played(library: Library, trial: Trial, bot: str) -> TrialMatch:
    match = TrialMatch(library, Setup(DEFENSE.name, 1, trial=trial.id), EventBus())
    while not match.outcome and match.tick < ticks(60 * _LONGEST_MINUTES):
        play_tick(match, DEFENSE.bots[bot])
    match.close()
    return match


def _check_idle(match: TrialMatch, faults: Faults) -> None:
    if match.outcome is Outcome.WON:
        left = match.battle.state.gate_hp
        faults.add(("waves",), f"doing nothing wins, with {left} Gate HP left; send more, or lower gate_hp")
    elif not match.outcome:
        faults.add(
            ("waves",), f"left alone, it is still in wave {match.wave} after {_LONGEST_MINUTES} minutes"
        )


def _check_solution(match: TrialMatch, faults: Faults) -> None:
    if match.outcome is Outcome.WON:
        missed = [star for star in match.stars() if star.state is not State.MET]
        fault = " and ".join(f"misses the star '{star.condition}', with {star.value}" for star in missed)
    elif not match.outcome:
        fault = f"is still in wave {match.wave} after {_LONGEST_MINUTES} minutes"
    elif match.battle.state.gate_hp:
        goal = next(goal for goal in match.goals() if goal.state is State.FAILED)
        fault = f"misses the goal '{goal.condition}' in wave {match.wave}, with {goal.value}"
    else:
        fault = f"loses the Gate in wave {match.wave}"
    if fault:
        undone = first_undone(match)
        faults.add(("solution",), f"it {fault}" + (f"; it never got to '{undone}'" if undone else ""))


def _check_words(library: Library, trial: Trial, faults: Faults) -> None:
    known, fonts = languages(library), Fonts()
    for key, longest in LONGEST.items():
        words = getattr(trial.file, key)
        for language, text in words.items() if isinstance(words, dict) else [(None, words or "")]:
            place = (key, language) if language else (key,)
            # One that the game lacks may come with another pack, so only what is no code at all is wrong.
            if language and not (chosen_language(known, language) or _is_code(language)):
                faults.knows(place, "language", language, known)
            elif len(text) > longest:
                faults.add(place, f"it has {len(text)} characters, and the screens have room for {longest}")
            elif fault := glyph_fault(fonts, composed(text)):
                faults.add(place, fault)


def _is_code(language: str) -> bool:
    first = language.replace("_", "-").partition("-")[0]
    return first.isascii() and first.isalpha() and 2 <= len(first) <= 3
