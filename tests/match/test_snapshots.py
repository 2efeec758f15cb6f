"""A match that is saved and loaded goes on exactly as one that is not, under this content or later."""

import json

import msgspec
import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from stormgate.combat.statuses import apply_status
from stormgate.match.bus import EventBus
from stormgate.match.chance import Stream
from stormgate.match.hashing import differences
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.modes.defense import match as defense_match
from stormgate.modes.defense.commands import Attune, BuyElement, CallWave, ChooseAdvanced, SellConduit, Undo
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.storage import save_format
from tests.defense.scenario import BUSY, SECOND, Scene, library, random_command, restless

VETERAN = {"resonance": 40, "prestiges": 1, "legendary.fire": 1, "perk.ley_line_expansion": 2}
CONTENT = library(**BUSY)
NONSENSE = (-1, 0, 1, 99, 2**62, 10**30, 0.5, -1e300, 1e300, "inf", "nonsense", None, True, [], {}, [0])


def reloaded(match, content=CONTENT, bus=None):
    """By way of a file's bytes."""
    data = save_format.encode(save_format.NOTHING.after(match))
    return DEFENSE.resume(content, save_format.decode(data).runs["defense"], bus or EventBus())


def stored(match):
    return json.loads(msgspec.json.encode(SavedMatch.of(match)))


def resume(run, content=CONTENT):
    return DEFENSE.resume(content, msgspec.convert(run, SavedMatch), EventBus())


def listen(match):
    heard = []
    match.bus.observe(lambda event: heard.append((event.name, list(event.records()))))
    return heard


def places(value):
    """Every container and key within a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def fight(**files):
    """Something of everything: a Link, an element, tier 3, statuses, and shots in the air."""
    scene = Scene(**(BUSY | files)).fund(energy=5000, charge=400)
    scene.link(scene.place(0), scene.place(1))
    element = next(name for name, spec in scene.battle.spec.arsenal.elements.items() if spec.status)
    for command in (BuyElement(element), Attune(None, element), ChooseAdvanced("chain"), CallWave()):
        scene.do(command)
    scene.spawn("wraith", hp=9000)
    scene.spawn("titan", at=scene.beside(0), hp=9000)
    while not (len(scene.world.shots) and scene.world.enemies.status_stacks.any()):
        scene.run(1)
    return scene


def shopping():
    """A break with purchases to undo."""
    scene = Scene(**BUSY).fund(energy=5000, charge=400)
    first, second, third = (scene.place(junction) for junction in range(3))
    scene.link(first, second)
    scene.link(second, third)
    scene.do(SellConduit(first))
    return scene


@settings(max_examples=6, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.integers(0, 2**53 - 1), st.sampled_from([{}, VETERAN]), st.sampled_from(["calm", "tempest"]))
def test_saving_and_loading_at_random_moments_under_random_commands_changes_nothing(seed, grants, difficulty):
    straight, loaded = (
        DEFENSE.start(CONTENT, Setup("defense", seed, grants, difficulty), EventBus()) for _ in range(2)
    )
    chance, heard, heard_loaded = Stream(seed, "test"), listen(straight), [listen(loaded)]
    for moment in range(25 * SECOND):
        if straight.outcome:
            break
        if not moment or not chance.below(40):
            loaded = reloaded(loaded)
            heard_loaded.append(listen(loaded))
            assert differences(straight.snapshot(), loaded.snapshot()) == []
            assert loaded.grants() == straight.grants()
        if chance.below(3):
            straight.step()
            loaded.step()
        else:
            command = random_command(straight, chance)
            assert loaded.submit(command) == straight.submit(command)
    assert (loaded.hash(), loaded.log) == (straight.hash(), straight.log)
    assert [event for part in heard_loaded for event in part] == heard


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_bot_plays_a_loaded_run_as_it_would_have_played_on(bot):
    straight, loaded = (DEFENSE.start(CONTENT, Setup("defense", 3), EventBus()) for _ in range(2))
    for tick in range(20 * SECOND):
        loaded = loaded if tick % 97 else reloaded(loaded)
        play_tick(straight, DEFENSE.bots[bot])
        play_tick(loaded, DEFENSE.bots[bot])
    assert loaded.hash() == straight.hash()


def test_loading_announces_nothing():
    bus, heard = EventBus(), []
    bus.observe(heard.append)
    reloaded(fight().match, bus=bus)
    bus.drain()
    assert heard == []


def test_a_run_saved_before_its_first_tick_still_pays_its_opening_milestone_once():
    content = library(progression={"milestones": {"again": {"feat": "prestiges", "resonance": 7}}})
    match = DEFENSE.start(content, Setup("defense", 1, {"prestiges": 1}), EventBus())
    promised, loaded = match.grants(), reloaded(match, content)
    match.step()
    loaded.step()
    assert promised == match.grants() == loaded.grants() == reloaded(loaded, content).grants()
    assert promised["resonance"] >= 7


def test_purchases_can_be_undone_after_loading():
    match = shopping().match
    loaded = reloaded(match)
    while match.submit(Undo()).allowed:
        assert loaded.submit(Undo()).allowed
    assert (loaded.hash(), loaded.battle.state.conduits) == (match.hash(), {})


def test_a_snapshot_is_not_changed_by_playing_on():
    match = fight().match
    saved = SavedMatch.of(match)
    before = msgspec.json.encode(saved)
    for each in (match, DEFENSE.resume(CONTENT, saved, EventBus())):
        for _ in range(3 * SECOND):
            play_tick(each, restless)
    assert msgspec.json.encode(saved) == before


def test_random_streams_go_on_where_they_were():
    match = Scene(**BUSY).match
    match.chance["loot"].bits()
    assert reloaded(match).chance["loot"].bits() == match.chance["loot"].bits()


def test_the_map_is_the_saved_one_and_not_drawn_again(monkeypatch):
    scene = fight()
    monkeypatch.delattr(defense_match, "make_board")
    assert reloaded(scene.match).battle.board == scene.board


def test_kinds_statuses_and_impacts_keep_their_meaning_when_the_lists_change(monkeypatch):
    def meaning(world):
        kinds, statuses, impacts = world.kinds, world.status_names, list(world.spec.impacts)
        stacks, until = world.enemies.status_stacks, world.enemies.status_until
        return (
            [kinds[kind] for kind in world.enemies.kind],
            {(row, statuses[slot], until[row, slot]) for row, slot in np.argwhere(stacks)},
            [statuses[slot] for slot in (*world.shots.status, *world.towers.shot_status)],
            [impacts[int(bits).bit_length() - 1] for bits in (*world.shots.impacts, *world.towers.impacts)],
            [world.effect_names[effect] for effect in world.links.effect],
            [world.effect_names[int(bits).bit_length() - 1] for bits in world.enemies.effects_met if bits],
        )

    def rearranged(names):
        return {"new": next(iter(names.values()))} | dict(reversed(names.items()))

    scene = fight()
    spec = scene.battle.spec
    combat = type(spec.combat)(
        *map(rearranged, (spec.combat.enemies, spec.combat.statuses, spec.combat.impacts, spec.combat.links))
    )
    waves = msgspec.structs.replace(spec.waves, enemies=rearranged(spec.waves.enemies))
    later = DefenseSpec(**vars(spec) | {"combat": combat, "waves": waves})
    monkeypatch.setattr(DefenseSpec, "load", lambda _: later)
    loaded = reloaded(scene.match)
    assert meaning(loaded.battle.world) == meaning(scene.world)
    assert loaded.battle.state.wave_hp["new"] > 0


def test_columns_and_fields_that_a_save_lacks_get_their_defaults():
    run = stored(fight().match)
    state = run["state"]
    del state["defense"]["mercy_used"], state["defense"]["tally"], run["setup"]["difficulty"]
    del state["world"]["tables"]["enemies"]["taken_factor"], state["world"]["tables"]["shots"]
    state["world"]["tables"]["enemies"]["since_removed"] = []
    battle = resume(run).battle
    assert (battle.state.mercy_used, battle.state.tally.kills, len(battle.world.shots)) == (False, 0, 0)
    assert set(battle.world.enemies.taken_factor) == {1.0}


def test_conduits_and_links_take_the_numbers_of_retuned_content():
    retuned = library(**BUSY | {"arsenal": {"conduit": {"damage": 1000}, "link": {"half_width": 1}}})
    world = reloaded(fight().match, retuned).battle.world
    assert (world.towers.damage.min() > 500, world.links.half_width.tolist()) == (True, [1])


def test_levels_past_the_last_that_the_content_has_count_as_the_last():
    scene = fight()
    for conduit in scene.state.conduits.values():
        conduit.levels["range"] = 999
    levels = {conduit.levels["range"] for conduit in reloaded(scene.match).battle.state.conduits.values()}
    assert levels == {scene.battle.spec.arsenal.upgrades["range"].levels}


def test_a_file_whose_keys_were_sorted_keeps_the_order_of_its_conduits():
    scene = Scene(**BUSY).fund(energy=5000)
    scene.world.next_id = 9
    order = [scene.place(0), scene.place(1)]
    run = json.loads(json.dumps(stored(scene.match), sort_keys=True))
    assert list(resume(run).battle.state.conduits) == order


def test_a_save_that_needs_a_packs_enemy_or_status_names_it_but_only_while_it_does():
    scene = fight(
        combat={"enemies": {"imp": {"speed": 9, "radius": 9}}, "statuses": {"hexed": {"seconds": 1}}},
        waves={"enemies": {"imp": {"hp": 5, "reward": 1, "gate_damage": 1}}},
    )
    assert reloaded(scene.match).tick == scene.match.tick
    apply_status(scene.world, scene.world.towers, np.array([0]), "hexed")
    with pytest.raises(BadSave, match="needs the status 'hexed'"):
        reloaded(scene.match)
    scene.run(2 * SECOND)
    scene.spawn("imp")
    with pytest.raises(BadSave, match="needs the enemy 'imp'") as refusal:
        reloaded(scene.match)
    assert refusal.value.fault is Fault.NEEDS_CONTENT


@pytest.mark.parametrize("scene", [fight, shopping])
def test_a_save_with_nonsense_in_it_is_refused_or_plays_on(scene):
    run, chance, refused = stored(scene().match), Stream(1, "nonsense"), 0
    board = {id(holder) for holder, _ in places(run["state"]["board"])}
    spots = [
        (holder, key)
        for holder, key in places(run["state"])
        if id(holder) not in board or not chance.below(9)
    ]
    for holder, key in chance.shuffled(spots)[:120]:
        real, holder[key] = holder[key], chance.choice(NONSENSE)
        try:
            match = resume(run)
        except BadSave:
            refused += 1
        else:
            while match.submit(Undo()).allowed:
                pass
            for _ in range(15):
                play_tick(match, restless)
            save_format.encode(save_format.NOTHING.after(match))
        holder[key] = real
    assert 0 < refused < 120
