"""Watching a Bastion's replay, and taking it over."""

from functools import partial

import pytest

from stormgate.match.clock import Clock
from stormgate.modes.bastion import commands
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.replay.deeds import deed_of, subject_of
from stormgate.screens.bastion.replay.mirror import mirror
from stormgate.screens.replays.deeds import DeedList
from stormgate.screens.replays.look import replay_look
from stormgate.screens.replays.projector import Projector
from stormgate.storage.replays import playback_of
from tests.bastion import scenario
from tests.graphics.bastion.reels import HELD, SEED, into_the_second_wave
from tests.graphics.gamepad import Gamepad
from tests.graphics.legibility import overflows
from tests.graphics.listener import Listener
from tests.graphics.reels import arrive, go_to, shelve
from tests.graphics.sights import CANVASES


@pytest.fixture
def watcher(begin):
    player = begin()
    shelve(player, "friend", replay=into_the_second_wave())
    player.choose("title replays")
    assert player.sees(f"Bastion · The Falling Storm · Seed {SEED}")
    player.choose("watch friend")
    return player


def first(playback, kind):
    return next((tick, command) for tick, command in playback.log if isinstance(command, kind))


def under_the_deeds(player):
    interface = player.app.services.interface
    (deeds,) = (slot for slot in interface.slots if isinstance(slot.panel, DeedList))
    assert deeds.captions
    return [each.name for each in interface.controls if each.rect.overlaps(deeds.panel.place())]


def test_after_any_seek_the_match_on_screen_plays_on_as_it_was_recorded():
    playback = playback_of(scenario.LIBRARY, into_the_second_wave())
    shown, lifted = playback.restore(0), first(playback, commands.Lift)[0]
    held = shown.run.state, shown.run.world
    projector = Projector(playback, shown, Clock(), replay_look(scenario.LIBRARY), partial(mirror, shown))
    for tick in (playback.last_tick - 150, 0, lifted + HELD - 5):
        projector.seek(tick)
        while projector.seeking:
            projector.update(0)
        straight = playback.seek(tick)
        assert shown.run.network == straight.run.network
        for _ in range(10):
            projector.update(1 / 30)
            playback.advance(straight)
        assert (shown.hash(), projector.fault) == (straight.hash(), None)
    assert [id(shown.run.state), id(shown.run.world)] == list(map(id, held))


def test_each_command_is_told_with_what_its_numbers_stood_for(keep):
    match = scenario.staged()
    state, piece = match.run.state, scenario.put(match, "O", 4, 0, type="fire")
    state.draft, state.boon_offer = state.market[:1], ["tithe"]
    session, spot = keep(match).session, state.pieces[piece].spot
    offer = describe.offer(session.text, match.run.spec, state.market[0]).name
    told = {
        commands.PlacePiece(piece, spot): "Moves: Fire O-Mortar",
        commands.PlacePiece(piece, None): "Stows: Fire O-Mortar",
        commands.SellPiece(piece): "Sells: Fire O-Mortar",
        commands.TakeDraft(0): f"Drafts: {offer}",
        commands.SkipDraft(): "Skips the draft",
        commands.Buy(0): f"Buys: {offer}",
        commands.Reroll(): "Rerolls the market",
        commands.ChooseBoon(0): "Boon: Tithe",
        commands.CallWave(): "Calls the wave",
        commands.Lift(piece): "Lifts: Fire O-Mortar",
        commands.Drop(): "Puts it down",
        commands.Overload(3): "Fires the Overload",
    }
    deeds = {command: deed_of(session, command, 0, subject_of(match, command)) for command in told}
    assert {command: deed.words for command, deed in deeds.items()} == told
    assert set(map(type, told)) == set(BASTION.commands)
    assert deeds[commands.SellPiece(piece)].point == (-40, 40)
    # One from before a seek's snapshot was never seen to be given.
    assert [command for command in told if "deed." in deed_of(session, command, 0, None).words] == []


def test_a_move_is_shown_in_slow_motion_and_the_viewer_can_look_but_not_touch(watcher):
    player, playback = watcher, watcher.app.screen.projector.playback
    progress, (tick, lift) = player.saves.export_text(), first(playback, commands.Lift)
    go_to(player, tick - 1)
    before, title = (
        player.match.hash(),
        describe.piece_title(player.session.text, player.state.pieces[lift.piece]),
    )
    cell = next(cell for cell, id_ in player.run.network.owners.items() if id_ == lift.piece)
    player.click(player.cell(*cell))
    assert (player.session.pointed, player.session.hand, player.match.hash()) == (lift.piece, None, before)
    assert player.has("piece card")

    player.move(player.cell(0, player.run.spec.board.rows + 2))
    player.key("space")
    player.frames(20)
    assert player.match.tick - tick == pytest.approx(20 * player.run.spec.powers.focus.speed, abs=1)
    assert (player.state.fight.lifted, player.sees(f"Lifts: {title}")) == (lift.piece, True)
    player.key("2")
    player.frames(HELD // 2)
    assert player.sees(f"Puts down: {title}")
    player.choose("leave replay")
    assert (player.has("watch friend"), player.saves.export_text()) == (True, progress)


def test_keys_and_pad_scrub_and_go_from_piece_to_piece_with_speech_and_it_fits(watcher):
    player, listener = watcher, Listener(watcher)
    timeline = player.app.screen.projector.timeline
    player.key("p")
    player.key("end")
    arrive(player)
    player.key("page_up")
    assert (arrive(player), player.match.wave) == (timeline.stretches[1].start, 2)
    player.settings.change(speech=True)
    looked_at = []
    with Gamepad(player) as pad:
        for number in range(len(player.run.spots)):
            pad.tap("face_x") if number % 2 else player.key("f")
            looked_at.append(player.session.pointed)
    assert sorted(looked_at) == list(player.run.spots)
    assert describe.piece_title(player.session.text, player.state.pieces[looked_at[-1]]) in listener.hears()
    player.key("escape")
    assert (player.session.pointed, player.app.shell.covered) == (None, False)

    faults = {}
    for tick in (timeline.stretches[1].start - 1, timeline.last):
        go_to(player, tick)
        for canvas in ("100%", "200%"):
            player.set_canvas(*CANVASES[canvas], "de")
            faults[canvas, tick] = overflows(player) + under_the_deeds(player)
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_stranger_is_taken_over_with_a_piece_in_the_air_and_the_profile_gains_nothing(watcher):
    player = watcher
    tick, lift = first(player.app.screen.projector.playback, commands.Lift)
    go_to(player, tick + 1)
    spot = player.state.pieces[lift.piece].spot
    player.choose("take over")
    assert player.sees("It sets no records")
    player.choose("yes")
    assert (player.match.practice, player.match.tick, player.state.phase) == (True, tick + 1, Phase.FIGHT)
    assert (player.state.fight.lifted, player.run.spots[lift.piece]) == (None, spot)
    scenario.finish(player.match)
    player.frames(1)
    assert (player.state.records["best_wave"], player.on_disk().profile, player.on_disk().runs) == (1, {}, {})
