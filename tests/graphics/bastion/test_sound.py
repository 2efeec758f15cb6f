"""What a Bastion on the real screen asks of the sound card."""

import pytest

from stormgate.match.mode import play_tick
from stormgate.match.recording import Recording
from stormgate.modes.bastion import commands as c
from stormgate.modes.bastion import events
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Offer, Spot
from stormgate.screens.bastion.sound_table import SOUNDS
from stormgate.storage.replays import playback_of
from tests.bastion import scenario
from tests.bastion.scenario import LIBRARY, SPEC, TOUGH, begin, do, finish, put, send, staged, wait_for
from tests.graphics.listening import heard, rest

CALM = {"vigil", "keeper", "rain", "wind"}
TABLE = SOUNDS.read(LIBRARY)


@pytest.fixture
def listen(card, keep):
    def listen(match):
        player = keep(match)
        player.app.screen.guide.enabled = False
        heard(player, card, 1)
        return player

    return listen


def played(card, name):
    return [each for each in card.played if each.name == name]


def upon(player, card, kind):
    """All that sounds with the next such event."""
    wait_for(player.match, kind)
    card.take()
    rest(player, 0.15)
    return {each.name: each for each in card.played}


def test_stone_is_heard_as_the_hand_lifts_turns_places_and_returns_it(card, listen):
    match = staged()
    put(match, "T", 0, 0)
    player = listen(match)

    def after(act):
        act()
        return heard(player, card, 0.6)

    assert after(lambda: player.click(player.cell(1, 0))) == ["piece_lift"]
    for _ in range(4):
        player.key("r")
        rest(player, 0.1)
    assert len({round(each.semitones) for each in played(card, "piece_turn")}) == 4
    assert set(card.take()) - {"thunder"} == {"piece_turn"}
    player.click(player.cell(10, 3))
    assert played(card, "piece_snap")[0].pan > 0
    assert heard(player, card) == ["piece_snap"]
    assert after(lambda: (player.click(player.cell(10, 3)), player.key("x"))) == ["piece_lift", "piece_stow"]
    after(lambda: player.click(player.cell(10, 3)))
    assert after(lambda: player.key("delete")) == ["sell", "coins"]


def test_a_synergy_rings_higher_with_each_edge_in_the_hand_and_as_it_is_placed(card, listen):
    match = staged()
    put(match, "I", 5, 0)
    put(match, "I", 0, 0)
    player, notes = listen(match), []
    player.click(player.cell(0, 0))
    for row in (3, 2, 1, 0):
        card.take()
        player.move(player.cell(6, row))
        rest(player, 0.1)
        (note,) = played(card, "edge")
        notes.append(round(note.semitones))
    assert notes == sorted(set(notes))
    card.take()
    player.click(player.cell(6, 0))
    rest(player, 1)
    assert [round(each.semitones) for each in played(card, "edge")] == notes
    assert "synergy" in card.take()


def test_a_row_is_heard_as_it_is_armed_and_as_it_fires(card, listen):
    match = staged()
    squares = [put(match, "O", column, 0) for column in range(0, SPEC.board.columns, 2)]
    do(match, c.PlacePiece(squares[0], None))
    player = listen(match)
    do(match, c.PlacePiece(squares[0], Spot(0, 0)))
    assert "row_armed" in heard(player, card)
    send(begin(match), "blot", 3, hp=TOUGH, still=True)
    assert "row_beam" in upon(player, card, events.RowFired)


def test_each_deal_of_the_break_has_its_sound(card, listen):
    match = staged()
    piece, state = put(match, "O", 0, 0), match.run.state
    player = listen(match)
    for offer, sound in (
        (Offer("piece", "T", "fire"), "move"),
        (Offer("upgrade"), "upgrade"),
        (Offer("retype", type="air"), "element"),
        (Offer("reshape", shape="L"), "stone_merge"),
        (Offer("trait", trait=next(iter(SPEC.pieces.traits))), "hammer_place"),
    ):
        state.market = [Offer(offer.ware, offer.shape, offer.type, offer.trait, price=5)]
        do(match, c.Buy(0, None if offer.ware == "piece" else piece))
        assert heard(player, card, 0.6) == ["coins", sound]
    do(match, c.Reroll())
    assert heard(player, card, 0.6) == ["restock"]
    do(match, c.PlacePiece(piece, None))
    assert heard(player, card, 0.6) == ["piece_stow"]


def test_a_held_wave_pays_deals_and_brings_a_level_and_its_boon(card, listen):
    match = staged()
    player = listen(match)
    begin(match)
    assert heard(player, card) == ["wave_start"]
    match.run.state.fight.xp = SPEC.progress.xp_to_level.first
    finish(match)
    assert set(heard(player, card, 3)) == {"wave_complete", "perfect_wave", "coins", "draft", "level_up"}
    do(match, c.ChooseBoon(0))
    assert "purify" in heard(player, card)


@pytest.mark.parametrize(
    ("shape", "type_", "sounds"),
    [
        ("I", "fire", {"beam", "shot_fire"}),
        ("O", "earth", {"cannon", "shot_earth", "splash"}),
        ("T", "air", {"fan", "shot_air"}),
        ("S", "void", {"ricochet", "shot_void"}),
        ("L", "hammer", {"hook", "hammer_pound"}),
    ],
)
def test_a_shot_has_its_shapes_body_and_its_types_colour_from_its_side(card, listen, shape, type_, sounds):
    match = staged()
    put(match, shape, 1, 0, type=type_)
    player = listen(begin(match))
    send(match, "blot", 1, height=7, hp=TOUGH, still=True)
    for _ in range(40):
        scenario.wait(match, 0.1)
        player.app.sounding.update(0.1)
    assert {each.name for each in card.played if each.pan < 0} >= sounds


def test_gnawing_ends_in_darkness_and_a_kill_is_heard(card, listen):
    match = staged()
    put(match, "O", 4, 0)
    player = listen(begin(match))
    send(match, "blot", 4, height=3, hp=TOUGH)
    assert "gnaw" in upon(player, card, events.PiecesHit)
    send(match, "blot", 9, height=5, hp=1, still=True)
    scenario.wait(match, 1)
    do(match, c.Overload(9))
    assert {"gate_beam", "death"} <= set(heard(player, card, 0.2))
    assert "piece_dark" in upon(player, card, events.PieceDarkened)
    assert "overload_ready" in upon(player, card, events.OverloadReady)


@pytest.mark.parametrize(
    ("enemy", "warning", "landing"),
    [
        ("spitter", "shell_warning", {"shell_hit"}),
        ("lancer", "lance_warning", {"zap", "gate_hit"}),
        ("gorgon", "gaze_warning", {"petrify"}),
    ],
)
def test_each_kind_of_barrage_has_its_warning_from_where_it_will_land(card, listen, enemy, warning, landing):
    match = staged()
    put(match, "O", 0, 0)
    player = listen(begin(match))
    send(match, enemy, 10, hp=TOUGH, still=True)
    sounds = upon(player, card, events.BarrageAimed)
    assert [name for name in sounds if "warning" in name] == [warning]
    assert sounds[warning].pan * match.run.world.threats.x[0] > 0
    assert landing <= upon(player, card, events.BarrageLanded).keys()


def test_a_dodge_is_rewarded_and_a_blocked_lance_rings(card, listen):
    match = staged()
    piece = put(match, "O", 0, 0)
    player = listen(begin(match))
    for enemy, spot, sounds in (
        ("spitter", Spot(4, 0), {"dodge", "shell_miss"}),
        ("lancer", Spot(9, 0), {"lance_blocked"}),
    ):
        match.run.world.enemies.remove(match.run.world.enemies.id >= 0)
        send(match, enemy, 10, hp=TOUGH, still=True)
        wait_for(match, events.BarrageAimed)
        do(match, c.Lift(piece), c.Drop(spot))
        after = upon(player, card, events.BarrageLanded).keys()
        assert sounds <= after
        assert not after & {"shell_hit", "gate_hit"}


def test_a_gust_is_warned_of_from_the_side_that_it_comes_from(card, listen):
    match = staged()
    player = listen(begin(match))
    send(match, "wyrm", 5, hp=TOUGH, still=True)
    warning = upon(player, card, events.GustWarned)["gust_warning"]
    rightwards = match.run.state.fight.gust.columns > 0
    assert (warning.pan < 0) is rightwards
    assert f"gust_{'right' if rightwards else 'left'}" in upon(player, card, events.GustBlew)


def test_slow_motion_sinks_the_mix_ticks_away_and_breaks_when_it_is_spent(card, listen):
    match = staged()
    piece = put(match, "O", 0, 0)
    player = listen(begin(match))

    def rates():
        return {voice.rate for voice in card.voices if voice.loops and voice.playing}

    do(match, c.Lift(piece))
    assert set(heard(player, card, 0.5)) == {"piece_lift", "slow_in"}
    assert rates() == {0.5}
    do(match, c.Drop())
    assert set(heard(player, card, 0.5)) == {"piece_snap", "slow_out"}
    assert rates() == {1}
    scenario.wait(match, 1)
    do(match, c.Lift(piece))
    while match.run.state.fight.focus:
        rest(player, 0.15)
        match.step()
    ticks = [each.semitones for each in played(card, "slow_tick")]
    assert len(ticks) == len(TABLE.ticks_at)
    assert ticks == sorted(ticks) != sorted(ticks, reverse=True)
    assert "slow_spent" in heard(player, card, 0.5)
    assert rates() == {1}
    do(match, c.Drop())
    assert heard(player, card, 0.5) == ["piece_snap"]


def test_low_health_is_warned_of_once_beats_through_a_wave_and_ends_in_ruin(card, listen):
    match = staged()
    match.run.state.health = round(TABLE.peril_at * match.run.most_health) + 1
    player = listen(begin(match))
    send(match, "blot", 0, height=1)
    assert upon(player, card, events.GateDamaged)["gate_hit"].pan < 0
    sounds = heard(player, card, 4)
    assert sounds.count("warning") == 1
    assert sounds.count("heartbeat") > 1
    player.session.clock.paused = True
    assert heard(player, card) == []
    match.run.state.health = 1
    send(match, "blot", 0, height=1)
    wait_for(match, events.GateDestroyed)
    assert heard(player, card, 7) == ["gate_fall"]
    assert set(card.loops) == CALM - {"keeper"}


def test_the_music_follows_break_wave_and_boss_and_the_victory(card, listen):
    match = staged()
    state = match.run.state
    state.wave = sum(state.lengths) - 2
    player = listen(match)
    rest(player, 2)
    calm = dict(card.loops)
    assert set(calm) == CALM
    begin(match)
    rest(player, 2)
    assert set(card.loops) == CALM | {"tread"}
    for column in range(TABLE.threat.full_crowd):
        send(match, "blot", column % SPEC.board.columns, height=1)
    rest(player, 2)
    assert set(card.loops) == CALM | {"tread", "onslaught"}
    finish(match)
    assert "boss" in heard(player, card, 4)
    state.draft, state.boon_offer = [], []
    send(begin(match), "wyrm", 5)
    assert {"titan_arrival", "wyrm"} <= set(heard(player, card, 4))
    assert set(card.loops) == CALM - {"keeper"} | {"tread", "onslaught", "doom"}
    assert card.loops["wind"] > 2 * calm["wind"]
    finish(match)
    assert {"milestone", "victory"} <= set(heard(player, card, 6))
    assert set(card.loops) == CALM


def test_a_replay_is_silent_as_it_jumps_and_its_music_follows(card, listen):
    match = scenario.fresh()
    recording = Recording(LIBRARY, BASTION, match)
    while not match.run.state.history:
        play_tick(match, BASTION.bots["novice"])
    player = listen(staged())
    player.app.shell.replays.show(playback_of(player.app.services.library, recording.replay()))
    projector = player.app.screen.projector
    projector.clock.paused = True
    heard(player, card)
    for tick, fighting in ((match.tick // 2, True), (projector.timeline.last, False)):
        projector.seek(tick)
        while projector.seeking:
            projector.update(1)
        player.frames(1)
        assert heard(player, card, 4) == []
        assert ("tread" in card.loops) is fighting
