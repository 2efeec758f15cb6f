"""Mistakes across Bastion's files, and that what passes can be played."""

import random
from functools import partial

import pytest

from stormgate.audit import bastion, strays, wording
from stormgate.audit.findings import data_mistakes, gathered, rule_mistakes
from stormgate.audit.idle_entries import idle_entries
from stormgate.content.errors import mistakes_of
from stormgate.content.library import Library
from stormgate.match.saved import BadSave
from stormgate.modes.bastion import events
from stormgate.modes.bastion.specs import BastionSpec
from tests.audit.frontier import write_frontier
from tests.audit.mutations import play_and_reload, sound_pack
from tests.bastion import scenario
from tests.bastion.monkey import EVERYTHING

EXAMINER, SPEC = bastion.EXAMINER, scenario.SPEC


def zeroed(section, names, key):
    return f"{section}:\n" + "".join(f"  {name}: {{{key}: 0}}\n" for name in names)


def aimed(way):
    return (
        "pieces",
        f"shapes:\n  S:\n    aims:\n      - {{ways: [{way}]}}\n" + "      - {ways: [[0, 1]]}\n" * 3,
        4,
    )


def only_mistake(library, found, file, line, words):
    [(origin, message)] = found
    assert (origin.file.is_relative_to(library.packs[0]), origin.file.stem, origin.line) == (True, file, line)
    assert words in message


def with_file(pack, file, text):
    """The other files are taken as they were read before, which is much quicker."""
    library = Library([pack({f"data/bastion/{file}.yaml": text})])
    for name, kind in BastionSpec.__annotations__.items():
        if name != file:
            library.adopt(f"bastion/{name}", kind, getattr(SPEC, name))
    return library


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("pieces", "shapes:\n  O:\n    cells: [[0, 0], [1, 1]]", 3, "must share an edge"),
        ("pieces", "shapes:\n  O:\n    cells: [[0, 0], [0, 1], [5, 0], [5, 1]]", 3, "must share an edge"),
        ("pieces", "shapes:\n  O:\n    cells: [[0, 0], [0, 0]]", 2, "listed twice"),
        ("pieces", "shapes:\n  O: {range: 0}", 2, "needs a `range`"),
        ("pieces", "shapes:\n  O: {fires: beams}", 2, "needs `ways`"),
        (*aimed("[100, 0.001]"), "rise by 1 in 100"),
        (*aimed("[1e-200, 0]"), "must have a length"),
        (*aimed("[0, -1]"), "sideways or up"),
        ("pieces", "synergies:\n  fog: {between: [air, watr]}", 2, "'watr'"),
        ("progress", zeroed("wares", SPEC.progress.wares, "weight"), 1, "one ware needs a `weight`"),
        ("progress", zeroed("wares", SPEC.progress.wares, "draft_weight"), 1, "needs a `draft_weight`"),
        ("progress", "\nstarting_pieces: 13", 2, "they begin in the tray"),
        (
            "progress",
            "unlocks:\n" + "".join(f"  {name}: {{record: rows, least: 1}}\n" for name in SPEC.pieces.types),
            1,
            "every block type is locked",
        ),
        ("progress", "\npay: {squared: 100000}", 2, "past the limit of 1,000,000"),
        ("progress", "boons:\n  tithe: {most: 21}", 2, "20"),
        ("waves", zeroed("foes", SPEC.waves.foes, "weight"), 1, "nothing could fall in wave 1"),
        ("waves", "foes:\n  blot: {from_wave: 2}", 1, "nothing could fall in wave 1"),
        ("waves", "\nxp: {per_wave: 1000}", 2, "past the limit of 10,000"),
        ("waves", "\nmight: {squared: 100000}", 2, "past the limit of 1,000,000"),
        (
            "combat",
            "enemies:\n  blot: {gnaw: 1}\nstatuses: {slowed: {damage_dealt: 0}}",
            2,
            "hold its wave up",
        ),
        ("combat", "enemies:\n  spitter:\n    barrage: {warning_seconds: 1}", 3, "1.5"),
        ("combat", "enemies:\n  spitter:\n    barrage: {every_seconds: 0.1}", 3, "every_seconds"),
        ("scenarios", "storm:\n  weights: {blot: 0}", 2, "wave 1, which has only blot"),
        ("scenarios", "eclipse:\n  after: strom", 2, "did you mean 'storm'"),
        ("scenarios", "eclipse:\n  after: eclipse", 2, "could never open: eclipse after eclipse"),
        ("scenarios", "\ncalm: {encounters: [{waves: [1, 1]}]}\nstorm: {after: calm}", 3, "must be open"),
        ("scenarios", "storm:\n  encounters: [{waves: [5, 2]}]", 2, "the fewest must come first"),
    ],
)
def test_what_would_stop_or_strand_a_run_is_refused_with_its_line(pack, file, text, line, words):
    library = with_file(pack, file, text)
    only_mistake(library, mistakes_of(partial(scenario.fresh, 1, library)), file, line, words)


def test_health_past_what_a_save_holds_is_refused_though_each_of_its_factors_is_in_range(pack):
    files = {
        "data/bastion/waves.yaml": "\nhp: {first: 1000000}\nfoes: {wyrm: {hp: 1000000}}",
        "data/bastion/scenarios.yaml": "eclipse: {hp: 1001}",
    }
    library = Library([pack(files)])
    only_mistake(library, mistakes_of(partial(scenario.fresh, 1, library)), "waves", 2, "past the limit")


def test_a_shape_must_fit_on_the_board_in_some_turn():
    def mistakes(columns):
        long = {"shapes": {"I": {"cells": [[0, row] for row in range(8)]}}}
        library = scenario.altered(board={"columns": columns, "rows": 7}, pieces=long)
        return [mistake.message for mistake in mistakes_of(partial(BastionSpec.load, library))]

    assert mistakes(8) == []
    assert mistakes(7) == ["shapes.I.cells: however it is turned, it fits on no board of 7 by 7"]


def test_a_ware_needs_something_to_give():
    """No pack can take an entry away, but an edit of the game's own files can."""
    library = scenario.altered(pieces={"traits": lambda _: {}}, progress={"wares": {"piece": None}})
    found = [mistake.message for mistake in mistakes_of(partial(BastionSpec.load, library))]
    assert [message.partition(":")[0] for message in found] == ["wares", "wares.trait"]


def encounters(*bosses):
    return "scenarios", "storm:\n  encounters:\n" + "".join(
        f"    - {{waves: [9, 9], {each}}}\n" for each in bosses
    )


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        (
            "waves",
            "most: 1000\ncount: {first: 1000}\nfoes:\n  blot: {size: 0.1}",
            4,
            "past the limit of 5,000",
        ),
        ("combat", "enemies:\n  blot: {speed: 0.5}", 2, "hold its wave up for ever"),
        ("combat", "enemies:\n  splitter:\n    brood: {kind: splitter}", 3, "never end"),
        ("scenarios", "storm:\n  weights: {wyrm: 3}", 2, "no `weight` in waves.yaml"),
        (*encounters("final: true"), 3, "needs a `boss`"),
        (*encounters("boss: blot"), 3, "would count as a boss"),
        (*encounters("boss: wyrm", "boss: wyrm, final: true"), 4, "cannot be `final` in one"),
        ("progress", "unlocks:\n  void: {record: encounters, least: 4}", 2, "goes no higher than 3"),
        ("progress", "perks:\n  veteran:\n    needs: {least: 3}", 3, "goes no higher than 2"),
        ("pieces", "traits:\n  shy: {adds: {crit: 1}}", 2, "write `trait.shy:` under `bastion:`"),
    ],
)
def test_the_check_finds_what_would_play_but_not_as_it_was_meant(pack, file, text, line, words):
    library = with_file(pack, file, text)
    checks = (*EXAMINER.checks, *EXAMINER.thorough_checks[file != "pieces" :])
    only_mistake(
        library, gathered(library, *(partial(check, library) for check in checks)), file, line, words
    )


def test_the_games_own_files_pass():
    library, checks = scenario.LIBRARY, (*EXAMINER.checks, *EXAMINER.thorough_checks)
    assert gathered(library, *(partial(check, library) for check in checks)) == []


def test_the_packs_menu_examines_its_rules_controls_and_looks_together(pack):
    files = {
        "data/bastion/controls.yaml": "keys:\n  overlaod: [b]\nspeeds: [1, 900]",
        "data/bastion/scenarios.yaml": "storm: {after: eclipse}",
        "data/look/bastion_symbols.yaml": "nonsense: 1",
    }
    found = {(each.origin.file.stem, each.origin.line) for each in rule_mistakes(Library([pack(files)]))}
    assert found >= {("controls", 2), ("controls", 3), ("scenarios", 1), ("bastion_symbols", 1)}


def late_in_a_run(library, seed):
    """With Gold to spend, two waves before the boss."""
    match = scenario.fresh(seed, library, grants=EVERYTHING)
    state = match.run.state
    state.wave, state.gold = max(sum(state.lengths) - 2, 0), 500
    match.run.state.falls = []
    return match


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(2))
def test_rules_at_their_limits(seed, tmp_path):
    library = sound_pack(EXAMINER, random.Random(seed), 10, tmp_path)
    match = late_in_a_run(library, seed)
    assert play_and_reload(match, library, "novice", 450).wave == sum(match.run.state.lengths)


def test_the_manuals_pack_is_sound_and_all_that_it_adds_comes_into_play(tmp_path):
    library = Library([write_frontier(tmp_path, "glacier")])
    steps = (wording.text_mistakes, *EXAMINER.thorough_checks, idle_entries, strays.stray_files)
    assert data_mistakes(library) + gathered(library, *(partial(step, library) for step in steps)) == []
    match = scenario.staged(library=library, difficulty="winter")
    assert "hail" in {fall.kind for fall in match.run.state.falls}
    ice = scenario.put(match, "V", 12, 0, type="ice")
    scenario.put(match, "O", 10, 0, type="fire")
    match.run.state.boons = ["frostbite"]
    assert (match.run.network.synergies, scenario.numbers(match, ice).crit) == ({"steam": 2}, 0.2)
    hail = scenario.send(scenario.begin(match), "hail", 12, 9, scenario.TOUGH)
    scenario.wait_for(match, events.BarrageAimed)
    assert scenario.has(match, hail, "slowed")
    with pytest.raises(BadSave, match="the scenario 'winter'"):
        scenario.reloaded(match)
