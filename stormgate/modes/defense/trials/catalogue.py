"""Finds and reads the Trials of the game and its packs. A broken one leaves the others alone."""

import re

from stormgate.content.errors import UserError
from stormgate.content.library import Library
from stormgate.content.spelling import did_you_mean
from stormgate.modes.defense.board import Board
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials import sense
from stormgate.modes.defense.trials.conditions import read_condition
from stormgate.modes.defense.trials.faults import Faults, file_of
from stormgate.modes.defense.trials.junctions import lay_junctions
from stormgate.modes.defense.trials.lines import draw_lines
from stormgate.modes.defense.trials.script import write_script
from stormgate.modes.defense.trials.specs import TrialSpec
from stormgate.modes.defense.trials.steps import read_moment, read_step
from stormgate.modes.defense.trials.trial import Trial, rules_for

# It goes into the profile, the names of files and the command line.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def trial_ids(library: Library) -> list[str]:
    """Sound or not, in the order of the alphabet."""
    return [
        name.removesuffix(".yaml")
        for name in library.names("data/trials", "*.yaml")
        if name.endswith(".yaml")
    ]


def all_trials(library: Library) -> list[Trial]:
    """Those that can be played, in their order."""
    sound = [each for each in _attempts(library).values() if isinstance(each, Trial)]
    return sorted(sound, key=lambda trial: (trial.file.order, trial.id))


def broken_trials(library: Library) -> dict[str, UserError]:
    return {name: each for name, each in _attempts(library).items() if isinstance(each, UserError)}


def load_trial(library: Library, name: str) -> Trial:
    """Raises UserError, which lists the mistakes of a broken one."""
    if name not in (known := trial_ids(library)):
        hint = did_you_mean(name, known) or f"; choose from {', '.join(known)}"
        raise UserError(f"there is no Trial '{name}'{hint}")
    file, run, faults = (
        library.spec(file_of(name), TrialSpec),
        DefenseSpec.load(library),
        Faults(library, name),
    )
    if not _ID.fullmatch(name):
        faults.add(
            (), "name a Trial's file with up to 40 small letters, digits and hyphens, as in my-trial.yaml"
        )
    waves = write_script(file, run, faults)
    sense.check_offer(file, run, faults)
    lines = draw_lines(file.map.lines, run.map, faults)
    if not lines or len(lines) < len(file.map.lines):
        faults.stop_if_any()
    junctions = lay_junctions(file.map, lines, run.map, faults)
    if not junctions:
        faults.stop_if_any()
    board = Board(tuple(lines.values()), tuple(junctions.values()))
    steps = [
        (read_moment(when), read_step(step)) for when, listed in file.solution.items() for step in listed
    ]
    trial = Trial(
        name,
        file,
        rules_for(file, board, run),
        board,
        {site: index for index, site in enumerate(junctions)},
        waves,
        goal=tuple(map(read_condition, file.goal)),
        stars=tuple(map(read_condition, file.stars)),
        solution=tuple(sorted(steps, key=lambda pair: pair[0])),
    )
    sense.check_trial(trial, faults)
    faults.stop_if_any()
    return trial


def _attempts(library: Library) -> dict[str, Trial | UserError]:
    attempts: dict[str, Trial | UserError] = {}
    for name in trial_ids(library):
        try:
            attempts[name] = load_trial(library, name)
        except UserError as error:
            attempts[name] = error
    return attempts
