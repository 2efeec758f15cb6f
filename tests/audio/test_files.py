"""The game's own sounds are clean, a pack can replace them, and a bad one is named and gives way."""

import shutil

import numpy as np
import pytest

from stormgate.audio.files import Catalogue
from stormgate.audio.sound import Sound
from stormgate.audio.specs import CUES, Cue
from stormgate.audit.sounds import every_bank, sound_mistakes
from stormgate.content.library import Library, built_in_root
from stormgate.screens.defense.sound_table import SOUNDS as DEFENSE
from tests.audio.card import Card, sound_pack, write_tone
from tests.audio.tape import decoded
from tests.audio.test_mixer import Rig, built_in

SOUNDS = built_in_root() / "data" / "sounds"
OGG = (SOUNDS / "fight" / "overload.ogg").read_bytes()


def put(pack, name, raw):
    file = sound_pack(pack) / "data" / "sounds" / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(raw)
    return file


def test_the_games_own_sounds_are_all_named_and_all_playable():
    assert sound_mistakes(built_in()) == []
    assert set(Catalogue(built_in(), banks=every_bank()).paths.values()) == set(SOUNDS.rglob("*.ogg"))


def test_no_cue_clips_clicks_or_has_an_offset():
    for name in {
        file for cue in Catalogue(built_in(), banks=every_bank()).cues.values() for file in cue.files
    }:
        channels, _ = decoded(name)
        assert 0.3 < np.abs(channels).max() < 0.95, name
        assert np.abs(channels[:, [0, -1]]).max() < 0.02, name
        assert abs(channels.mean()) < 0.002, name


def test_the_layers_of_the_music_are_equally_long():
    rig = Rig()
    rig.settle(battle=0)
    assert {voice.length() for voice in rig.card.voices if voice.playing} == {80}


@pytest.mark.parametrize("suffix", [".ogg", ".wav"])
def test_a_packs_file_plays_in_place_of_its_namesake(tmp_path, suffix):
    file = put(tmp_path, f"building/place{suffix}", OGG)
    if suffix == ".wav":
        write_tone(file)
    library = Library([tmp_path])
    rig = Rig(library)
    rig.once("place")
    assert [each.path for each in rig.card.played] == [file.resolve()]
    assert f"data/sounds/building/place{suffix}" in library.named


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("zap_1.ogg", lambda file: file.write_bytes(b""), "not an Ogg"),
        ("zap_1.ogg", lambda file: file.write_bytes(b"ID3" + bytes(99)), "renaming a file does not convert"),
        ("zap_1.ogg", write_tone, "not an Ogg Vorbis sound"),
        ("zap_1.ogg", lambda file: file.write_bytes(OGG.replace(b"\x01vorbis", b"OpusHea")), "Vorbis"),
        ("zap_1.ogg", lambda file: file.write_bytes(OGG[:9000]), "is cut short"),
        ("zap_1.ogg", lambda file: file.write_bytes(OGG[:500] + bytes(99) + OGG[599:]), "cannot be decoded"),
        ("zap_1.wav", lambda file: file.write_bytes(write_tone(file).read_bytes()[:999]), "is cut short"),
        ("zap_1.wav", lambda file: write_tone(file, seconds=0), "cannot be decoded"),
        ("zap_1.wav", lambda file: write_tone(file, channels=6), "has 6 channels"),
    ],
)
def test_a_bad_file_is_named_and_the_games_own_plays_instead(tmp_path, capfd, name, make, words):
    file = put(tmp_path, f"fight/{name}", b"")
    make(file)
    rig = Rig(Library([tmp_path]))
    (fault,) = rig.sound.faults
    assert fault.origin.file == file.resolve()
    assert words in fault.message
    rig.run(9, "zap")
    assert {each.path for each in rig.card.played} == set(SOUNDS.glob("fight/zap_*.ogg"))
    assert capfd.readouterr().err == ""


def test_a_file_that_fails_only_in_the_decoder_is_named_too():
    card, sound = Card(), Sound(built_in())
    card.undecoded = {SOUNDS / "music" / "bed.ogg"}
    card.fill(sound, "battle")
    assert [str(fault) for fault in sound.faults] == [f"{SOUNDS / 'music' / 'bed.ogg'}:1: cannot be decoded"]
    assert "bed" not in {voice.name for voice in card.voices}


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("cues", "zap:\n  files: [fight/zapp_1.ogg]", 2, "did you mean 'fight/zap_1.ogg'?"),
        ("cues", "zap:\n  files: [fight/zap.mp3]", 2, "a .ogg or .wav file"),
        ("cues", "zap:\n  files: [../../../x.ogg]", 2, "leads outside its folder"),
        ("cues", "zap:\n  volume: 3", 2, "<= 1"),
        ("cues", "zap:\n  bus: efects", 2, "did you mean 'effects'?"),
        ("cues", "zap:\n  instead_of: [clik]", 2, "did you mean 'click'?"),
        ("mix", "pieces:\n  title:\n    layers:\n      all:\n        file: x.ogg", 5, "no file 'x.ogg'"),
        ("mix", "pieces:\n  title:\n    layers:\n      all: {volumes: [[1, 1], [0, 0]]}", 4, "must rise"),
        ("defense", "events:\n  zap-fird: {cue: zap}", 2, "did you mean 'zap-fired'?"),
        ("defense", "events:\n  zap-fired: {cue: zapp}", 2, "did you mean 'zap'?"),
        ("defense", "events:\n  enemy-killed:\n    by: typ", 3, "did you mean 'type'?"),
        ("defense", "events:\n  enemy-killed:\n    cases:\n      titen: zap", 4, "did you mean 'titan'?"),
        ("defense", "music:\n  playing: batle", 2, "did you mean 'battle'?"),
    ],
)
def test_a_mistake_in_the_data_is_named_with_its_line(tmp_path, name, text, line, words):
    (mistake,) = sound_mistakes(Library([sound_pack(tmp_path, **{name: text})]), packs_only=True)
    assert (mistake.origin.file.name, mistake.origin.line) == (f"{name}.yaml", line)
    assert words in mistake.message


def test_a_cue_that_the_game_asks_for_cannot_be_lost():
    library = Library()
    cues = library.spec(CUES, dict[str, Cue])
    library.adopt(CUES, dict[str, Cue], {name: cue for name, cue in cues.items() if name != "toast"})
    (mistake,) = sound_mistakes(library)
    assert "asks for 'toast'" in mistake.message


def test_broken_yaml_leaves_the_last_good_sounds_until_it_is_mended(tmp_path):
    card, sound = Card(), Sound(Library([sound_pack(tmp_path)]))
    card.fill(sound)
    sound.open(DEFENSE.read)
    card.fill(sound)
    sound_pack(tmp_path, defense="countdown: [")
    sound.reload()
    assert sound.ready
    assert (len(sound.faults), sound.table(DEFENSE.read).countdown) == (1, "countdown")
    sound_pack(tmp_path, defense="countdown: zap")
    sound.reload()
    assert (sound.faults, sound.table(DEFENSE.read).countdown) == ((), "zap")


def test_the_loss_of_a_whole_pack_is_a_fault_like_any_other(tmp_path):
    rig = Rig(Library([sound_pack(tmp_path / "mine")]))
    shutil.rmtree(tmp_path / "mine")
    rig.sound.reload()
    rig.once("zap")
    assert rig.card.take() == ["zap"]
    assert "there is no such pack folder" in rig.sound.faults[0].message
