"""Damage and kills by Conduit and by Link, and the chapters of the run's summary."""

import pytest

from stormgate.modes.defense import events
from stormgate.modes.defense.commands import CallWave, ChooseAdvanced, Prestige, SellConduit, Undo, Zap
from stormgate.modes.defense.state import Record
from tests.defense.scenario import SECOND, STILL, STURDY, UNLOCKED, Scene


def test_a_conduit_is_credited_with_its_damage_less_overkill_and_with_its_kills():
    scene = Scene(**STILL).fund(energy=100)
    busy, idle = scene.place(0), scene.place(7)
    scene.stage()
    for hp in (20, 40):
        scene.spawn(at=scene.beside(0), hp=hp)
    scene.until(events.WaveComplete)
    assert (scene.state.records[busy], scene.state.records.get(idle)) == (Record(60, 2), None)


def test_a_zap_takes_the_kill_from_the_conduit_that_wounded():
    scene = Scene(**STILL)
    conduit = scene.place(3)
    enemy = scene.stage().spawn(at=scene.beside(3), hp=40)
    scene.until(events.EnemiesHit)
    scene.do(Zap(enemy))
    assert scene.state.records == {conduit: Record(15, 0)}


@pytest.mark.parametrize("upgrade", ["piercing", "splash", "chain"])
def test_the_records_of_a_wave_add_up_to_its_totals(upgrade):
    scene = Scene(**STURDY, **UNLOCKED).skip_to(10).fund(energy=5000, charge=100)
    conduits = [scene.attuned(2, "void"), *(scene.place(junction) for junction in (3, 4, 5, 10, 11))]
    links = [scene.fund(charge=100).link(*conduits[start : start + 2]) for start in (0, 1, 2, 4)]
    scene.do(ChooseAdvanced(upgrade))
    scene.do(CallWave())
    scene.until(events.WaveComplete)
    records, totals = scene.state.records, scene.match.damage_by_source()
    assert scene.hits(upgrade)
    for source, owners in (("conduit", conduits), ("link", links)):
        assert round(sum(records[owner].damage for owner in owners)) == totals[source] > 0
    assert sum(record.kills for record in records.values()) == scene.state.tally.kills > 0


def test_a_record_outlives_a_sale_until_the_next_wave_so_that_undo_can_bring_it_back():
    scene = Scene(**STILL)
    conduit = scene.place(3)
    scene.stage().spawn(at=scene.beside(3), hp=10)
    scene.until(events.WaveComplete)
    scene.do(SellConduit(conduit))
    scene.do(Undo())
    assert scene.stage(2).state.records == {conduit: Record(10, 1)}
    scene.do(SellConduit(conduit))
    assert scene.stage(3).state.records == {}


def test_a_chapter_ends_each_wave_each_overflow_and_the_run():
    scene = Scene(**STILL).stage(25)
    scene.do(Zap(scene.spawn(hp=100)))
    scene.leak()
    scene.stage(26)
    scene.spawn()
    scene.run(SECOND)
    scene.leak("titan", count=4)
    chapters = scene.state.chapters
    assert [chapter.wave for chapter in chapters[:24]] == list(range(1, 25))
    assert [
        (chapter.wave, chapter.overflow, chapter.gate_hp, chapter.corruption, chapter.damage["zap"])
        for chapter in chapters[23:]
    ] == [(24, False, 100, 99, 0), (25, False, 95, 100, 100), (25, True, 95, 0, 100), (26, False, 0, 30, 100)]
    assert chapters[-1].tick == scene.match.tick


@pytest.mark.parametrize(("in_mid_wave", "chapters"), [(False, 25), (True, 26)])
def test_after_a_prestige_the_last_chapter_holds_all_the_runs_damage(in_mid_wave, chapters):
    scene = Scene(**STILL).skip_to(26)
    if in_mid_wave:
        scene.stage(26, corruption=100).do(Zap(scene.spawn()))
    scene.do(Prestige("air"))
    last = scene.state.chapters[-1]
    assert (len(scene.state.chapters), last.overflow) == (chapters, in_mid_wave)
    assert last.damage == scene.match.damage_by_source()
