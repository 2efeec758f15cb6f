"""What an Expedition on the real screen asks of the sound card."""

from collections import Counter

import pytest

from stormgate.audio.specs import MIX, Mix
from stormgate.modes.expedition import experience, fog
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, Retire, Visit
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.state import Phase, Topic
from stormgate.storage.replays import playback_of
from tests.expedition import scenario
from tests.expedition.scenario import at, do, put, staged
from tests.graphics.expedition.melee import melee
from tests.graphics.expedition.player import dealt
from tests.graphics.expedition.reels import two_rounds
from tests.graphics.listening import heard, rest

PLANNING = {"bed", "lute", "whistle", "wilds", "rain", "wind"}


@pytest.fixture
def listen(card, explore):
    def listen(match=None):
        player = explore(match)
        card.fill(player.app.services.sound)
        return player

    return listen


def send(player, *arrivals):
    """Begins a wave of just those."""
    do(player.match, EndTurn())
    player.state.fight.arrivals = list(arrivals)


def fight(player, until=lambda: False):
    """To the wave's end, as if at a speed of about 10."""
    while player.state.phase is Phase.MONSTER and not until():
        for _ in range(15):
            player.match.step()
        rest(player, 0.05)


def test_the_draft_is_dealt_and_picked_and_ends_in_a_hand(card, listen):
    player = listen()
    assert heard(player, card) == ["offer_dealt"]
    do(player.match, Choose(0))
    assert heard(player, card) == ["card_gain", "offer_dealt"]
    while player.state.phase is Phase.DRAFT:
        do(player.match, Choose(0))
    assert "hand_dealt" in heard(player, card)
    assert set(card.loops) == PLANNING


def test_a_card_is_heard_as_the_hand_lifts_returns_holds_plays_and_undoes_it(card, listen):
    player = listen(dealt("forest", "arrow"))
    player.settle()
    card.take()

    def after(act):
        act()
        return heard(player, card, 0.8)

    assert after(lambda: player.click(player.card("forest"))) == ["card_lift"]
    assert after(lambda: player.key("escape")) == ["card_play"]
    assert after(lambda: player.session.toggle_hold(player.card_id("arrow"))) == ["card_hold"]
    assert after(lambda: player.play("forest", player.at(0, 0))) == ["card_lift", "refusal"]
    player.move(player.hex(player.at(0, 2)))
    assert [round(each.semitones) for each in card.played if each.name == "hover"] == [-5]
    assert after(lambda: player.click(player.hex(player.at(0, 2)))) == ["card_play", "forest"]
    assert after(lambda: player.key("backspace")) == ["undo"]


def test_each_thing_that_a_card_lays_has_a_sound_from_where_it_lies(card, listen):
    match = staged()
    player = listen(match)
    player.session.camera.glide_to(match.run.grid.points[at(match, 0, 0)])
    player.session.camera.update(60)
    for kind, cell, sound in (
        ("forest", (-3, 0), "forest"),
        ("mountain", (3, -2), "mountain"),
        ("plain", (-2, -1), "plain"),
        ("river", (2, 1), "river"),
        ("swamp", (-3, 2), "swamp"),
        ("arrow", (2, -1), "place"),
        ("arrow", (2, -1), "upgrade"),
        ("trading_post", (-2, -1), "building"),
        ("path", (5, 0), "road"),
    ):
        scenario.play(match, kind, at(match, *cell))
        rest(player, 0.3)
        (played,) = [each for each in card.played if each.name == sound]
        assert played.pan * cell[0] > 0, kind
    assert "fog" in card.take()


def test_a_recipe_a_spent_card_and_a_level_are_heard(card, listen):
    match = staged()
    player = listen(match)
    scenario.play(match, "forest", at(match, 0, 2), at(match, 1, 2))
    assert "recipe" not in heard(player, card)
    scenario.play(match, "forest", at(match, 0, 3))
    assert "recipe" in heard(player, card)
    last_play = scenario.give(match, "forest")
    player.state.deck.cards[last_play].plays_left = 1
    player.session.lift(last_play)
    player.session.play_card(at(match, -2, 0))
    assert "card_exhaust" in heard(player, card)
    experience.gain(match.run, 500, "kill")
    match.bus.drain()
    assert heard(player, card) == ["level_up"]


def test_places_sound_as_they_are_found_used_and_left(card, listen):
    match = staged()
    player = listen(match)
    for row, (kind, sound) in enumerate((("holy_spring", "site_found"), ("monster_spawner", "warning"))):
        put(match, kind, place := at(match, -6, row))
        fog.lift(match.run, [place])
        match.settle_land()
        assert heard(player, card) == ["fog", sound]
    put(match, "holy_spring", spring := at(match, 1, 1))
    do(match, Visit(spring))
    assert heard(player, card) == ["dialog_open"]
    do(match, Decline())
    assert heard(player, card) == ["dialog_close"]
    do(match, Visit(spring), Choose(0))
    assert {"purify", "healing"} <= set(heard(player, card))
    put(match, "event_field", at(match, 6, 0))
    scenario.play(match, "path", at(match, 5, 0))
    assert player.session.choice.topic is Topic.EVENT
    assert "omen" in heard(player, card, 3)


@pytest.mark.parametrize(
    ("tower", "monster", "sounds"),
    [
        ("arrow", "shield", {"bow", "ward", "shield_break", "hit", "death"}),
        ("bombard", "armored", {"cannon", "splash", "clank", "armour_death"}),
        ("scout", "stealth", {"wraith_arrival", "reveal", "flare", "mark", "wraith_death"}),
        ("frost", "normal", {"spray", "frost"}),
        ("flame", "normal", {"shot_fire", "ignite"}),
        ("thorn", "normal", {"dart", "venom"}),
        ("boulder", "normal", {"shot_earth", "stone0_pound", "daze"}),
        ("overgrowth", "armored", {"sunder", "roots"}),
    ],
)
def test_each_family_of_tower_and_what_it_does_to_a_monster_is_heard(card, listen, tower, monster, sounds):
    match = staged()
    put(match, tower, at(match, 3, 1), at(match, 2, 1), at(match, 2, -1))
    player = listen(match)
    send(player, Arrival(1, monster, 0, round(4 * match.run.spec.towers.towers[tower].damage)))
    while player.state.phase is Phase.MONSTER:
        match.step()
        player.app.sounding.update(1 / 30)
    assert sounds | {"wave_start", "wave_complete"} <= set(heard(player, card))


def test_a_leak_is_repelled_then_hurts_then_ends_the_run_in_a_lament(card, listen):
    player = listen(staged(road=1))
    player.state.lives, player.state.fortification = 2, 1
    send(player, *(Arrival(1 + 400 * number, "fast", 0, 9) for number in range(3)))
    fight(player)
    assert heard(player, card, 7) == ["wave_start", "repelled", "gate_hit", "gate_fall"]
    assert set(card.loops) == {"bed", "flute", "wilds", "rain", "wind"}


def test_the_music_builds_to_the_boss_and_comes_home_after_the_victory(card, listen):
    match = staged()
    player = listen(match)
    rest(player, 4)
    planning = dict(card.loops)
    send(player, Arrival(1, "normal", 0, 9), Arrival(30, "boss_fire", 0, 9))
    rest(player, 4)
    assert set(card.loops) == PLANNING | {"march"}
    assert card.loops["wilds"] < planning["wilds"] / 2
    fight(player, until=lambda: len(match.run.world.enemies) == 2)
    assert "titan_arrival" in heard(player, card, 5)
    assert {"drive", "horns"} < set(card.loops)
    put(match, "arrow", at(match, 2, 1), at(match, 3, 1), level=10)
    fight(player)
    assert {"titan_death", "victory"} <= set(heard(player, card, 6))
    assert set(card.loops) == PLANNING
    player.state.choices.clear()
    do(match, Retire())
    assert heard(player, card, 5) == ["trial_won"]
    assert set(card.loops) == PLANNING - {"bed"}


def test_a_new_round_discards_deals_and_pays(card, listen):
    player = listen(staged(road=1))
    send(player, Arrival(1, "fast", 0, 9))
    fight(player)
    heard(player, card)
    do(player.match, NextRound())
    assert {"card_discard", "hand_dealt", "coins"} <= set(heard(player, card))


def test_a_melee_at_ten_times_keeps_to_the_voices_and_leaves_room_for_the_boss(card, listen):
    player, most = listen(melee()), 0
    for _ in range(90):
        for _ in range(10):
            player.match.step()
        player.app.sounding.update(1 / 30)
        most = max(most, len(card.sounding))
    counts = Counter(card.take())
    assert 12 < most <= player.app.services.library.spec(MIX, Mix).voices
    assert len(counts) > 20
    assert max(counts.values()) <= 30
    assert counts["titan_arrival"] == 1


def test_a_replay_is_heard_as_it_plays_and_silent_as_it_jumps(card, listen):
    player = listen()
    player.app.shell.replays.show(playback_of(player.app.services.library, two_rounds()))
    projector = player.app.screen.projector

    def waits_its_turn():
        return not player.app.services.sound.wants("offer_dealt") and "card_gain" in card.take()

    player.wait_until(waits_its_turn, 5)
    projector.clock.paused = True
    for tick in (projector.timeline.last, projector.timeline.stretches[0].start + 200, 0):
        projector.seek(tick)
        while projector.seeking:
            projector.update(1)
        player.frames(1)
        assert heard(player, card, 5) == []
        assert ("march" in card.loops) is (player.state.phase is Phase.MONSTER)
