"""Defense, as the audit finds it."""

from collections.abc import Iterator
from functools import partial

from stormgate.audit.defense import maps, trials
from stormgate.audit.examiner import Examiner, keys_in
from stormgate.audit.rules import combat_mistakes
from stormgate.content.errors import Mistake
from stormgate.content.library import Library
from stormgate.modes.defense.balance.targets import load_targets
from stormgate.modes.defense.commands import CallWave
from stormgate.modes.defense.map_spec import MapSpec
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import ArsenalSpec, DefenseSpec

_ARSENAL = "defense/arsenal"
_NAMED_THINGS = (
    ("defense/combat", "enemies"),
    ("defense/combat", "statuses"),
    ("defense/combat", "impacts"),
    ("defense/arsenal", "elements"),
    ("defense/progression", "unlocks"),
    ("defense/progression", "milestones"),
    ("defense/difficulties", ""),
)


def conduit_mistakes(library: Library) -> Iterator[Mistake]:
    conduit = library.spec(_ARSENAL, ArsenalSpec).conduit
    if not conduit.limit:
        yield Mistake(library.origin(_ARSENAL, "conduit", "limit"), "conduit.limit: none could ever be built")
    clearance = library.spec("defense/map", MapSpec).junctions.line_clearance
    if conduit.range < clearance:
        message = (
            f"a range of {conduit.range:g} reaches no Ley Line, since junctions stand {clearance:g} away"
        )
        yield Mistake(library.origin(_ARSENAL, "conduit", "range"), f"conduit.range: {message}")


EXAMINER = Examiner(
    DEFENSE,
    rules={f"defense/{name}": kind for name, kind in DefenseSpec.__annotations__.items()},
    readers=(DefenseSpec.load, load_targets),
    checks=(partial(combat_mistakes, file="defense/combat"), conduit_mistakes),
    maps=maps.map_mistakes,
    thorough_checks=(trials.trial_mistakes,),
    things=lambda library: keys_in(library, _NAMED_THINGS) | {*DEFENSE.trials(library)},
    call_wave=lambda match: match.submit(CallWave()),
    notes=trials.trial_notes,
    packs_trials=trials.packs_trials,
)
