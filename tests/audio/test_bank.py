"""A mode's own sounds load only once they are wanted, and a pack can change them like any other."""

import numpy as np
import pytest

from stormgate.audio.files import Catalogue
from stormgate.audio.sound import Sound
from stormgate.audio.specs import Bank
from stormgate.audit.lost_sounds import lost_sounds
from stormgate.audit.sounds import every_bank, sound_mistakes
from stormgate.content.library import Library
from stormgate.screens.expedition.sound_table import SOUNDS as EXPEDITION
from tests.audio.card import Card, sound_pack, write_tone
from tests.audio.tape import decoded
from tests.audio.test_files import SOUNDS, put
from tests.audio.test_mixer import Rig, built_in

OWN = set((SOUNDS / "expedition").glob("*.ogg"))
LOOPS = sorted(
    {
        layer.file
        for bank in every_bank()
        for piece in built_in().spec(bank, Bank).pieces.values()
        for layer in piece.layers.values()
        if not layer.file.startswith("music/")
    }
)


def opened(rig):
    rig.sound.open(EXPEDITION.read, EXPEDITION.banks)
    rig.card.fill(rig.sound)
    return rig


def test_nothing_of_the_bank_is_read_or_decoded_until_it_is_opened():
    library = Library()
    rig = Rig(library)
    assert not OWN.intersection(rig.card.loaded)
    assert not [name for name in library.opened if "expedition" in name]
    opened(rig).settle(journey=0, wilds=1)
    assert set(rig.card.loaded) > OWN


def test_opening_it_interrupts_nothing_and_a_cue_waits_for_its_file():
    rig = Rig()
    rig.settle(storm=1)
    rig.sound.open(EXPEDITION.read, EXPEDITION.banks)
    rig.card.busy = True
    rig.once("forest")
    assert rig.card.take() == []
    rig.card.busy = False
    rig.run(0.2)
    assert rig.card.take() == ["forest"]
    assert [each.name for each in rig.card.begun] == ["rain", "wind"]


def test_it_can_be_opened_while_the_rest_still_loads():
    card, sound = Card(), Sound(built_in())
    sound.plug_in(card)
    sound.open(EXPEDITION.read, EXPEDITION.banks)
    assert set(card.fill(sound, "journey", "wilds").loaded) > OWN


def test_the_layers_of_the_journey_are_equally_long():
    rig = opened(Rig())
    rig.settle(journey=0)
    assert {voice.length() for voice in rig.card.voices if voice.playing} == {80}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_step_at_its_seam(name):
    channels, rate = decoded(name)
    steps = np.abs(np.diff(np.roll(channels, rate, axis=1)[:, : 2 * rate]))
    assert steps[:, rate - 1].max() < np.percentile(steps, 99)
    assert np.abs(channels).max() < 0.95


def test_every_event_and_tower_is_provided_for_and_no_cue_is_out_of_reach():
    library = built_in()
    table = EXPEDITION.read(library)
    # Their consequences are heard: the deal, and the blow to the Gate.
    assert EXPEDITION.events.keys() - table.events.keys() == {"round-started", "enemy-reached-gate"}
    assert set(table.events["tower-fired"].cases) == set(library.keys("expedition/towers", "towers"))
    named = {cue for rule in table.events.values() for cue in (rule.cue, *rule.cases.values())}
    assert set(library.spec(EXPEDITION.banks[-1], Bank).cues) - named == {
        table.lift,
        table.put_back,
        table.aim,
    }


def test_a_pack_replaces_a_file_changes_a_cue_and_adds_one(tmp_path):
    file = write_tone(tmp_path / "data/sounds/expedition/forest.wav")
    write_tone(tmp_path / "data/sounds/expedition/gong.wav")
    cues = "cues:\n  forest: {volume: 0.1}\n  gong: {files: [expedition/gong.wav], volume: 1}"
    put(tmp_path, "expedition/bank.yaml", cues.encode())
    library = Library([sound_pack(tmp_path, expedition="events:\n  road-laid: {cue: gong}")])
    assert sound_mistakes(library, packs_only=True) == []
    rig = opened(Rig(library))
    rig.once("forest", rig.sound.table(EXPEDITION.read).events["road-laid"].cue)
    forest, gong = rig.card.played
    assert (forest.path, forest.volume, gong.name) == (file.resolve(), 0.1, "gong")


def test_a_bad_file_is_named_once_and_the_games_own_plays_instead(tmp_path):
    put(tmp_path, "expedition/road.ogg", b"half saved")
    rig = opened(Rig(Library([tmp_path])))
    rig.once("road")
    assert [each.path for each in rig.card.played] == [SOUNDS / "expedition" / "road.ogg"]
    assert [fault.origin.file.name for fault in rig.sound.faults] == ["road.ogg"]


def test_a_broken_bank_spares_the_other_sounds_and_is_heard_once_mended(tmp_path):
    put(tmp_path, "expedition/bank.yaml", b"cues: [")
    rig = opened(Rig(Library([tmp_path])))
    rig.once("zap")
    assert (rig.card.take(), rig.sound.table(EXPEDITION.read)) == (["zap"], None)
    assert [fault.origin.file.name for fault in rig.sound.faults] == ["bank.yaml"]
    put(tmp_path, "expedition/bank.yaml", b"cues: {road: {volume: 0.2}}")
    rig.sound.reload()
    rig.card.fill(rig.sound)
    rig.once("road")
    assert (rig.card.take(), rig.sound.faults) == (["road"], ())


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("expedition/bank", "cues:\n  road:\n    files: [expedition/rod.ogg]", 3, "'expedition/road.ogg'?"),
        ("expedition/bank", "cues:\n  road:\n    instead_of: [clik]", 3, "did you mean 'click'?"),
        ("expedition/bank", "cues:\n  zap: {files: [], volume: 1}", 2, "that name is taken"),
        ("expedition", "events:\n  road-lad: {cue: road}", 2, "did you mean 'road-laid'?"),
        ("expedition", "events:\n  road-laid: {cue: roadd}", 2, "did you mean 'road'?"),
        ("expedition", "events:\n  road-laid:\n    by: outcome", 3, "no field 'outcome'"),
        ("expedition", "events:\n  tower-fired:\n    cases:\n      arow: bow", 4, "did you mean 'arrow'?"),
        ("expedition", "events:\n  enemy-killed:\n    cases:\n      elit: bow", 4, "did you mean 'elite'?"),
        ("expedition", "events:\n  quest-completed:\n    cases:\n      bos: bow", 4, "did you mean 'boss'?"),
        ("expedition", "music:\n  playing: journy", 2, "did you mean 'journey'?"),
        ("expedition", "air:\n  wild: [1, 1]", 2, "did you mean 'wilds'?"),
        ("expedition", "lift: piece_lift", 1, "there is no cue 'piece_lift'"),
        ("shared_bank", "cues:\n  crit:\n    files: [expedition/crt.ogg]", 3, "'expedition/crit.ogg'?"),
        ("bastion/bank", "cues:\n  edge:\n    hush: 2", 3, "<= 1"),
        ("bastion", "slow_in: slow_inn", 1, "did you mean 'slow_in'?"),
        (
            "bastion",
            "events:\n  tower-fired:\n    also:\n      cases: {fier: hit}",
            4,
            "did you mean 'fire'?",
        ),
        ("bastion", "events:\n  dodged:\n    also: {cue: dodg}", 3, "did you mean 'dodge'?"),
        ("bastion", "events:\n  barrage-aimed:\n    cases: {lanse: hit}", 3, "did you mean 'lance'?"),
    ],
)
def test_a_mistake_in_the_data_is_named_with_its_line(tmp_path, name, text, line, words):
    file = put(tmp_path, f"{name}.yaml", text.encode())
    (mistake,) = sound_mistakes(Library([tmp_path]), packs_only=True)
    assert (mistake.origin.file, mistake.origin.line) == (file.resolve(), line)
    assert words in mistake.message


@pytest.mark.parametrize("bank", every_bank())
def test_a_lost_file_is_named_even_in_a_bank_that_cannot_be_read(tmp_path, bank):
    put(
        tmp_path,
        f"{bank.removeprefix('sounds/')}.yaml",
        b"cues:\n  road: {volume: 3, files: [expedition/rod.ogg]}",
    )
    library = Library([tmp_path])
    Catalogue(library)
    (mistake,) = lost_sounds(library)
    assert "no 'expedition/rod.ogg'" in mistake.message
