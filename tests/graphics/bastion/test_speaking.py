"""What a player who cannot see a Bastion is told."""

import pytest

from stormgate.combat.units import ticks
from stormgate.desktop.speech import Speaker
from stormgate.modes.bastion import events
from stormgate.modes.bastion.state import Fall, Offer
from tests.bastion import scenario
from tests.graphics.listener import Listener


@pytest.fixture
def listen(keep, desk):
    """An Air fan stands under the cursor, in columns 7 to 9 of row 4."""

    def listen(*foes, until=None, **state):
        match = scenario.staged(gold=50)
        scenario.put(match, "T", 6, 3, type="air")
        for name, value in state.items():
            setattr(match.run.state, name, value)
        if foes:
            scenario.begin(match)
        for foe in foes:
            scenario.send(match, *foe, hp=scenario.TOUGH)
        player = keep(match)
        ears = Listener(player)
        player.settings.change(reduced_motion=True, speech=True)
        opening = ears.hears(0.5)
        if until:
            scenario.wait_for(match, until)
        return player, ears, opening

    yield listen
    desk.app.narrator.hire = Speaker


def test_a_break_can_be_played_by_ear(listen):
    falls = [Fall(0, "blot", 0, 0), Fall(1, "blot", 1, 0), Fall(2, "mote", 3, 0), Fall(99, "anvil", 7, 1)]
    player, ears, opening = listen(falls=falls, draft=[Offer("piece", "O", "fire")])
    assert "50 Gold. 1 piece on the board." in opening
    assert "First, columns 1 to 2 and 4: 2 Blot, 1 Mote. Then column 8: 1 Anvil." in opening
    assert "Unguarded: columns 1 to 2 and 4. Take or skip the draft." in opening
    player.key("arrow_up")
    assert "Fire O-Mortar" in ears.hears()
    player.key("enter")
    taken = ears.hears()
    assert "Fire O-Mortar in hand. Fires high overhead." in taken
    assert "Wildfire on " in taken
    player.key("r")
    assert ears.hears().startswith("Fires far up on the right.")
    player.key("x")
    assert "Put back." in ears.hears()
    for key in ("enter", "enter"):
        player.key(key)
    placed = ears.hears()
    assert "Down in columns" in placed
    assert "tray" not in placed


def test_the_cursor_tells_a_piece_once_and_then_only_where_it_is(listen):
    player, ears, _ = listen(falls=[Fall(0, "blot", 7, 0)])
    player.key("arrow_up")
    assert "column 7, row 4. Air T-Fan. Fires up in a narrow fan." in ears.hears()
    player.key("arrow_right")
    assert ears.hears() == "column 8, row 4. Air T-Fan. Under 1 enemy."


def test_a_shot_can_be_dodged_by_ear(listen):
    player, ears, _ = listen(("spitter", 7), until=events.BarrageAimed)
    assert "Shot! column 8, row 5, Air T-Fan." in ears.hears(0.1)
    for key in ("tab", "enter"):
        player.key(key)
    assert "Marked for a shot!" in ears.hears(0.1)
    player.key("tab")
    assert "Marked" not in ears.hears(0.1)
    player.key("enter")
    scenario.wait_for(player.match, events.BarrageLanded)
    assert player.state.fight.dodges == 1


@pytest.mark.parametrize(
    ("foe", "until", "told"),
    [(("lancer", 2), events.BarrageAimed, "Block column 3!"), (("wyrm", 2), events.GustWarned, "Gust, ")],
)
def test_a_boss_is_called_out(listen, foe, until, told):
    _, ears, _ = listen(foe, until=until)
    assert ears.hears(0.2).count(told) == 1


def test_what_will_slip_through_is_called_out_and_what_will_be_stopped_is_not(listen):
    player, ears, _ = listen(("blot", 7, 7))
    for kind, column in (("blot", 2), ("wraith", 8)):
        scenario.send(player.match, kind, column, 7, hp=scenario.TOUGH, still=True)
    assert "Slipping through in columns 3 and 9!" in ears.hears(0.2)


def test_a_flurry_is_called_before_it_falls_and_the_next_wave_after_this_one(listen):
    player, ears, _ = listen(("blot", 7))
    player.state.falls.insert(0, Fall(player.state.fight.ticks + ticks(2), "blot", 0, 1))
    assert "Next, column 1. Unguarded: column 1." in ears.hears(0.2)
    scenario.finish(player.match)
    ears.speaking = False
    assert f"Wave 1 held, for {player.state.history[0].gold} Gold. First, column" in ears.hears(0.3)
