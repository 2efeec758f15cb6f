"""The limits on cues, and how loops follow an intensity."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from stormgate.audio.mixer import Ambience
from stormgate.audio.sound import Sound
from stormgate.content.library import Library
from tests.audio.card import FULL, Card, sound_pack

FRAME = 1 / 60
SILENCE = Ambience({})
SHOTS = ("shot_plain", "shot_fire", "shot_air", "shot_earth", "shot_void", "hit", "death", "link_cross")
built_in = cache(Library)


class Rig:
    def __init__(self, library=None):
        self.card, self.gains, self.ambience = Card(), FULL, SILENCE
        self.sound = Sound(library or built_in())
        self.card.fill(self.sound)

    def run(self, seconds, *cues, frame=FRAME):
        """Asks for those cues on every frame."""
        for _ in range(round(seconds / frame)):
            for cue in cues:
                self.sound.play(cue)
            self.card.now += frame
            self.sound.update(frame, self.gains, self.ambience)

    def once(self, *cues):
        self.run(FRAME, *cues)

    def settle(self, under_menu=False, **pieces):
        self.ambience = Ambience(pieces, under_menu)
        self.run(6, frame=0.1)
        return self.card.loops


@pytest.fixture
def rig():
    return Rig()


@pytest.mark.parametrize("frame", [1 / 30, 1 / 240])
def test_a_cue_that_is_always_wanted_rests_in_real_time(rig, frame):
    rig.run(6, *["shot_plain"] * 5, frame=frame)
    gaps = np.diff([each.at for each in rig.card.played])
    assert 0.11 <= gaps.min() < gaps.max() <= 0.11 * 1.6 + 2.01 * frame


def test_repeats_differ_in_take_and_pitch(rig):
    rig.run(8, "shot_fire")
    played = rig.card.played
    assert len({each.path for each in played}) == 3
    assert all(one.path != other.path for one, other in pairwise(played))
    pitches = [each.semitones for each in played]
    assert -2 <= min(pitches) < -0.5
    assert 0.5 < max(pitches) <= 2


def test_orbs_climb_the_scale_and_start_again_after_a_silence(rig):
    for wait in (0.3, 0.3, 0.3, 2, 0.3):
        rig.once("energy_collect")
        rig.run(wait)
    assert [round(each.semitones) for each in rig.card.played] == [0, 3, 5, 7, 0]


def test_a_cue_keeps_to_its_voices_and_reuses_them(rig):
    for _ in range(400):
        rig.once("gate_hit")
        assert len(rig.card.sounding) <= 2
    assert len(rig.card.played) > 9
    assert len([voice for voice in rig.card.voices if not voice.loops]) <= 6


def test_a_full_mix_gives_way_only_to_what_matters_as_much(tmp_path):
    rig = Rig(Library([sound_pack(tmp_path, mix={"voices": 2})]))
    rig.once("titan_death", "shot_void")
    rig.once("gate_hit")
    rig.once("shot_fire")
    assert [voice.name for voice in rig.card.sounding] == ["titan_death", "gate_hit"]
    assert "shot_fire" not in rig.card.take()


def test_the_din_stops_growing_however_much_is_asked_of_it():
    def power(*cues):
        rig = Rig()
        rig.run(10, *cues)
        return sum(each.volume**2 for each in rig.card.played), len(rig.card.played)

    (some, few), (every, many) = power(*SHOTS[:4]), power(*SHOTS)
    assert many > 1.8 * few
    assert every < 1.2 * some


def test_a_lone_sound_is_not_turned_down(rig):
    rig.run(2, *SHOTS)
    rig.run(5)
    rig.once("zap")
    assert rig.card.played[-1].volume == 0.65


def test_heralds_take_turns_and_stale_ones_are_dropped(rig):
    rig.once("wave_complete", "perfect_wave", "milestone", "unlock", "rift", "toast")
    rig.run(8)
    starts = {each.name: each.at - rig.card.played[0].at for each in rig.card.played}
    expected = {"wave_complete": 0, "perfect_wave": 0.25, "milestone": 1.35, "unlock": 2.65}
    assert starts == pytest.approx(expected, abs=2 * FRAME)


def test_a_purchase_sounds_in_place_of_its_click(rig):
    rig.once("click", "upgrade")
    rig.once("click")
    assert rig.card.take() == ["upgrade", "click"]


def test_a_change_of_volume_reaches_what_is_already_playing(rig):
    before = rig.settle(battle=0, storm=1)
    rig.once("purge")
    (voice,) = rig.card.sounding
    rig.gains = FULL | {"effects": 0.5, "music": 0.0}
    rig.run(0.1)
    assert voice.volume == 0.25
    assert rig.card.loops == {"rain": before["rain"], "wind": before["wind"]}


def test_layers_join_as_the_threat_grows_and_none_is_ever_restarted(rig):
    heard = [set(rig.settle(battle=threat)) for threat in (0, 0.3, 0.6, 0.8, 1, 0)]
    assert heard == [
        {"bed", "bells"},
        {"bed", "bells", "pulse"},
        {"bed", "bells", "pulse", "drive"},
        {"bed", "pulse", "drive", "horns"},
        {"bed", "pulse", "drive", "horns", "fury"},
        {"bed", "bells"},
    ]
    assert len(rig.card.begun) == 7
    assert len({each.at for each in rig.card.begun}) == 1


def test_the_tune_changes_hands_each_time_round(rig):
    rig.settle(battle=0)
    rig.run(80, frame=0.5)
    assert set(rig.card.loops) == {"bed", "flute"}


def test_one_piece_fades_into_the_next_and_stops(rig):
    whole = rig.settle(title=0)["title"]
    rig.ambience = Ambience({"battle": 0})
    rig.run(0.5)
    assert 0 < rig.card.loops["title"] < whole
    assert rig.card.loops["bed"] < rig.settle(battle=0)["bed"]
    assert not any(voice.playing for voice in rig.card.voices if voice.name == "title")


def test_music_ducks_under_a_fanfare_and_comes_back(rig):
    before = rig.settle(battle=0, storm=1)
    rig.once("victory")
    rig.run(0.5)
    assert rig.card.loops["bed"] == pytest.approx(0.1 * before["bed"])
    assert rig.card.loops["rain"] == before["rain"]
    assert rig.settle(battle=0, storm=1) == before


def test_a_menu_hushes_the_loops_except_while_a_volume_is_set(rig):
    whole = rig.settle(battle=0)["bed"]
    assert rig.settle(under_menu=True, battle=0)["bed"] == whole / 2
    rig.sound.audition("try_music")
    rig.run(2)
    assert rig.card.loops["bed"] == whole


def test_the_title_and_the_cues_do_not_wait_for_the_battles_music():
    card, sound = Card(), Sound(built_in())
    sound.plug_in(card)
    for _ in range(2):
        sound.play("click")
        sound.update(0.1, FULL, Ambience({"title": 0, "battle": 0}))
    assert (card.take(), list(card.loops), sound.ready) == (["click"], ["title"], False)


def test_a_piece_is_decoded_when_it_is_wanted_and_gives_way_once_it_is_silent(rig):
    def held():
        return {path.stem for path in rig.card.loaded if path.parent.name == "music"}

    assert held() == {"title"}
    rig.settle(battle=0)
    assert len(held()) == 8
    rig.settle(title=0)
    rig.settle(lament=0)
    assert held() == {"title", "bed", "flute"}
    assert "drive" in rig.settle(battle=1)


def test_the_card_is_left_alone_while_it_decodes():
    card, sound = Card(), Sound(built_in())
    sound.plug_in(card)
    card.busy = True
    sound.reload()
    for _ in range(3):
        sound.play("zap")
        sound.update(0.1, FULL, Ambience({"title": 0}))
    assert not sound.ready
    card.busy = False
    for _ in range(3):
        sound.update(0.1, FULL, Ambience({"title": 0}))
    assert (card.played, list(card.loops)) == ([], ["title"])
