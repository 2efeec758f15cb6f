"""Records the matches that `test_rules_version.py` reruns: `python -m tests.replays.pin_rules`.

Each is kept with all its numbers and commands, so neither balancing nor a better bot changes it.
"""

import argparse
import gzip
import itertools
import json
from pathlib import Path

import msgspec

from stormgate.content.library import Library
from stormgate.match.mode import play_tick
from stormgate.match.replay import BadReplay
from stormgate.match.verify import verify
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.modes.defense import commands
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.storage import replay_format
from stormgate.storage.replays import playback_of
from tests.defense import scenario
from tests.replays import bastions, expeditions
from tests.replays.brisk import Desk, brisk

FOLDER = Path(__file__).with_name("pinned")
RAISE = (
    "The rules give other results than they did, so replays of this version no longer play. Raise "
    "RULES_VERSION of that mode, under stormgate/modes/, then run: python -m tests.replays.pin_rules"
)
REFRESH = "Run: python -m tests.replays.pin_rules"


def _network():
    """Every kind of Link and enemy, Circuits and Hammers, and then random commands."""
    rich = {
        "currencies": {"energy": {"start": 9000}, "charge": {"start": 4000, "cap": 4000}},
        "arsenal": {"link": {"limit": 60, "per_conduit": 4}, "conduit": {"damage": 1}},
        "waves": scenario.BUSY["waves"] | {"early_hp": {"start": 1}},
        "map": {"gate": {"hp": 10_000}, "lines": {"wake_on_waves": [1, 1, 1]}},
    }
    desk = Desk(library=scenario.library(**scenario.BUSY | rich)).start()
    match, elements = desk.match, list(desk.match.battle.spec.arsenal.elements)
    for element in elements:
        desk.do(commands.BuyElement(element))
    for junction in match.battle.junctions():
        match.submit((commands.PlaceConduit if junction % 7 else commands.PlaceHammer)(junction))
    # So that every pair of elements comes to be linked.
    plain = [key for key, conduit in desk.state.conduits.items() if not conduit.hammer]
    for conduit, digit in zip(plain, itertools.cycle("0011223302130")):
        match.submit(commands.Attune(conduit, elements[int(digit)]))
    for pair in itertools.combinations(desk.state.conduits, 2):
        match.submit(commands.CreateLink(*pair))
    desk.do(commands.CallWave()).run(700)
    while match.tick < 1300:
        play_tick(match, scenario.restless)
    return desk.recording


def _career():
    """Perfect waves, leaks, an Overflow, the shop, a rewind, Undo and a prestige."""
    desk = Desk().start().fight().build().fight(3).do(commands.BuyPerk("energy_affinity"))
    desk.rewind(3).do(commands.Purify()).do(commands.MoveConduit(min(desk.state.conduits), 1))
    return (
        desk.build()
        .do(commands.Undo())
        .do(commands.BuyPerk("charge_reserve"))
        .fight(4)
        .do(commands.Prestige("air"))
        .recording
    )


def _trial():
    return Desk().start(trial="quick").fight().build().fight().recording


MATCHES = {"network": _network, "career": _career, "trial": _trial}
MATCHES |= {"ramble": expeditions.ramble, "siege": expeditions.siege}
MATCHES |= {"storm": bastions.storm, "eclipse": bastions.eclipse}
_SPECS = {"defense": DefenseSpec, "expedition": ExpeditionSpec, "bastion": BastionSpec}


def rerun(name):
    """Raises BadReplay, or msgspec's ValidationError if the data files have changed shape."""
    library, replay = Library(brisk().packs), replay_format.read(FOLDER / f"{name}.replay")
    mode = replay.about.setup.mode
    for file, values in json.loads(gzip.decompress((FOLDER / f"{name}.content").read_bytes())).items():
        kind = _SPECS[mode].__annotations__[file]
        library.adopt(f"{mode}/{file}", kind, msgspec.convert(values, kind))
    return verify(playback_of(library, replay))


def needs_new_version(error):
    """Otherwise a player's replays are refused for their version or their content, which is true."""
    return isinstance(error, BadReplay) and error.fault not in (
        "other_version",
        "other_content",
        "unreadable",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="no player has this version of the rules")
    unreleased = parser.parse_args().unreleased
    stale = []
    for name in MATCHES:
        try:
            rerun(name)
        except (BadReplay, msgspec.ValidationError) as error:
            if needs_new_version(error) and not unreleased:
                parser.exit(1, f"{name}: {error}\n{RAISE}\n")
            stale.append(name)
    FOLDER.mkdir(exist_ok=True)
    for name in stale:
        recording = MATCHES[name]()
        mode = recording.mode
        content = msgspec.json.encode(vars(_SPECS[mode.name].load(recording.library)))
        (FOLDER / f"{name}.content").write_bytes(gzip.compress(content, mtime=0))
        (FOLDER / f"{name}.replay").write_bytes(replay_format.encode(recording.replay()))
        print(f"Pinned {name} at version {mode.recorded.rules_version} of the rules of {mode.name}.")
    print(
        f"{len(MATCHES) - len(stale)} of {len(MATCHES)} still played. To record one anew, delete its files."
    )


if __name__ == "__main__":
    main()
