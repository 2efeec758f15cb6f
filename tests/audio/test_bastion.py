"""Bastion's sounds, and what its table asks of the mixer: runs of notes, warnings and slow motion."""

from itertools import combinations

import numpy as np
import pytest

from stormgate.audio.mixer import Ambience
from stormgate.audio.specs import Bank
from stormgate.screens.bastion.sound_table import SOUNDS
from tests.audio.tape import decoded
from tests.audio.test_mixer import SHOTS, Rig, built_in

WARNINGS = "shell_warning", "lance_warning", "gaze_warning"


@pytest.fixture
def rig():
    rig = Rig()
    rig.sound.open(SOUNDS.read, SOUNDS.banks)
    rig.card.fill(rig.sound)
    return rig


def test_every_event_shape_and_type_is_provided_for_and_no_cue_is_out_of_reach():
    library = built_in()
    table = SOUNDS.read(library)
    assert SOUNDS.events.keys() == table.events.keys()
    shot = table.events["tower-fired"]
    assert set(shot.cases) == set(library.keys("bastion/pieces", "shapes"))
    assert {"plain", *shot.also.cases} == set(library.keys("bastion/pieces", "types"))
    assert {cue for _, cue in table.cues()} >= set(library.spec(SOUNDS.banks[-1], Bank).cues)


def test_it_holds_none_of_the_other_modes_music_and_its_layers_are_equally_long(rig):
    rig.settle(battle=0)
    rig.settle(title=0)
    rig.settle(siege=0)
    assert {voice.length() for voice in rig.card.voices if voice.playing} == {64}
    assert [path.stem for path in rig.card.loaded if path.parent.name == "music"] == ["title"]


def test_a_run_climbs_a_note_at_a_time_and_stays_on_the_highest(rig):
    climb = built_in().spec(SOUNDS.banks[-1], Bank).cues["edge"].climb
    rig.sound.play("edge", notes=range(len(climb) + 1))
    rig.run(2)
    assert [round(each.semitones) for each in rig.card.played] == [*climb, climb[-1]]
    assert np.diff([each.at for each in rig.card.played]).min() > 0.04


def test_slow_motion_draws_out_all_but_the_steady_and_the_interface(rig):
    rig.settle(siege=0, storm=1)
    rig.once("row_beam")
    (beam,) = rig.card.sounding
    rig.ambience = rig.ambience._replace(slowed=True)
    rig.run(0.1)
    assert 0.5 < beam.rate < 1
    rig.run(1.2 * beam.length())
    assert (beam.playing, beam.rate) == (True, 0.5)
    rig.card.take()
    rig.once("shell_warning", "piece_dark", "dialog_open")
    notes = {each.name: round(each.semitones) for each in rig.card.played}
    assert notes == {"shell_warning": 0, "piece_dark": -12, "dialog_open": 0}
    rig.ambience = Ambience({"siege": 0})
    rig.run(0.5)
    assert {voice.rate for voice in rig.card.voices if voice.loops} == {1}


@pytest.mark.parametrize("warning", WARNINGS)
def test_a_warning_keeps_its_volume_in_an_uproar_and_hushes_the_din(rig, warning):
    rig.once(warning)
    alone = rig.card.played[0].volume
    rig.run(4, *SHOTS, "gate_hit", "gate_beam", "shell_hit", "row_beam")
    din = {voice: voice.volume for voice in rig.card.sounding if voice.name in SHOTS}
    rig.once(warning)
    assert (rig.card.played[-1].name, rig.card.played[-1].volume) == (warning, alone)
    assert din
    assert all(voice.volume < before / 2 or not voice.playing for voice, before in din.items())


def test_no_two_warnings_share_a_register():
    def bands(name):
        channels, rate = decoded(f"bastion/{name}.ogg")
        hertz = np.fft.rfftfreq(channels.shape[1], 1 / rate)
        power, _ = np.histogram(
            hertz, np.geomspace(75, 9600, 15), weights=np.abs(np.fft.rfft(channels[0])) ** 2
        )
        return power / power.sum()

    for one, other in combinations(map(bands, WARNINGS), 2):
        assert np.minimum(one, other).sum() < 0.33
