"""What the Monster phase shows: monsters, debuffs, shots, numbers and the Gate's wounds."""

from itertools import combinations
from unittest import mock

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.modes.expedition import events as run_events
from stormgate.modes.expedition.fight import events
from stormgate.render.calm import MARK
from stormgate.render.camera import View
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from tests.expedition.scenario import LIBRARY
from tests.expedition.yard import HERE, Yard
from tests.graphics.booth import lit, unlike
from tests.graphics.expedition.booth import Booth
from tests.graphics.player import luminance

LOOK = LIBRARY.spec(FIGHT_LOOK, FightLook)
KINDS = "normal", "armored", "shield", "fast", "stealth"
DEBUFFS = "slowed", "burning", "poisoned", "marked", "frozen", "rooted", "armor_break", "stunned", "kindled"


@pytest.fixture
def booth(desk):
    booths = []

    def open_booth(tower=None, calm=False, **options):
        booths.append(Booth(desk, Yard(tower, **options), calm))
        return booths[-1]

    yield open_booth
    booths[-1].close()
    desk.app.shell.show_title()
    desk.tidy()


def twin(yard, kind, x, **options):
    """All that are made so have one seed, and so one lane."""
    yard.world.next_id += -yard.world.next_id % 61
    return yard.monster(kind, x, **options)


def line_up(booth, kinds, apart=55):
    places = [40 + apart * index for index in range(len(kinds))]
    return places, [twin(booth.yard, kind, x) for kind, x in zip(kinds, places, strict=True)]


def test_each_monster_has_its_own_outline_colour_and_gait(booth):
    shown = booth()
    places, _ = line_up(shown, KINDS)
    enemies = shown.yard.world.enemies
    enemies.hidden[:], enemies.shield[:] = False, 0
    shown.hush()
    picture = shown.picture()
    bodies = {kind: shown.about(picture, x) for kind, x in zip(KINDS, places, strict=True)}
    for one, other in combinations(KINDS, 2):
        assert unlike(lit(bodies[one]), lit(bodies[other])) > 0.4, (one, other)
    hues = {kind: np.median(body[lit(body)], axis=0) for kind, body in bodies.items()}
    assert hues["normal"][0] > 1.6 * hues["normal"][1]
    assert np.ptp(hues["armored"]) < 0.25 * hues["armored"].max()
    assert hues["shield"].argmax() == 2
    assert hues["fast"][0] > 1.2 * hues["fast"][1] > 1.6 * hues["fast"][2]

    enemies.progress += 7 * 1024
    enemies.previous_progress = enemies.progress
    later = shown.picture()
    for kind, x in zip(KINDS, places, strict=True):
        assert unlike(lit(bodies[kind]), lit(shown.about(later, x - 7))) > 0.08, kind


def test_each_boss_is_a_giant_with_a_shape_of_its_own(booth):
    shown = booth()
    shown.show(View(-150, -140, 640, 360))
    places, _ = line_up(shown, [f"boss_{name}" for name in ("water", "fire", "nature", "earth")], 85)
    shown.yard.world.enemies.shield[:] = 0
    shown.hush()
    picture = shown.picture()
    bosses = [lit(shown.about(picture, x, 40, 30)) for x in places]
    assert all(boss.mean() > 0.25 for boss in bosses)
    assert all(unlike(one, other) > 0.3 for one, other in combinations(bosses, 2))


def test_whatever_is_hidden_shimmers_until_it_is_seen(booth):
    shown = booth()
    twin(shown.yard, "stealth", 100)
    twin(shown.yard, "normal", 200, cloaked=True)
    shown.hush()
    hidden = shown.picture()
    shown.yard.world.enemies.hidden[:] = False
    seen = shown.picture()
    for x in (100, 200):
        before, after = shown.about(hidden, x), shown.about(seen, x)
        assert lit(before, 90).sum() > 200
        assert luminance(before).sum() < 0.6 * luminance(after).sum()


def test_each_debuff_has_its_own_shape_and_leaves_the_monster_in_sight(booth):
    shown = booth(calm=True)
    marks = {}
    for names in (DEBUFFS[:4], DEBUFFS[4:5], DEBUFFS[5:]):
        enemies = shown.yard.world.enemies
        enemies.remove(np.ones(len(enemies), np.bool_))
        places, ids = line_up(shown, ["normal"] * len(names), 70)
        shown.hush()
        plain = shown.picture()
        for enemy, name in zip(ids, names, strict=True):
            shown.yard.give(enemy, name, 8, 9)
        shown.hush()
        picture = shown.picture()
        for x, name in zip(places, names, strict=True):
            before, after = shown.about(plain, x), shown.about(picture, x)
            marks[name] = lit(abs(after - before), 60)
            assert marks[name].sum() > 100, name
            kept = after[..., 0] > 0.6 * before[..., 0]
            assert (kept & (~marks[name] | (name == "frozen")))[lit(before)].mean() > 0.7, name
    for one, other in combinations(DEBUFFS, 2):
        assert unlike(marks[one], marks[other]) > 0.5, (one, other)


def test_flames_grow_with_the_stacks_and_the_ground_slows_visibly(booth):
    shown = booth(calm=True)
    (few, many, mired), ids = line_up(shown, ["normal"] * 3, 80)
    shown.yard.give(ids[0], "burning", 2, 9)
    shown.yard.give(ids[1], "burning", 20, 9)
    shown.yard.world.enemies.mired[2] = 0.2
    shown.hush()
    picture = shown.picture()
    assert lit(shown.about(picture, many)).sum() > 1.15 * lit(shown.about(picture, few)).sum()
    pool = shown.about(picture, mired, -8, 12)
    assert (pool[..., 2] > pool[..., 0] + 60).sum() > 100


@pytest.mark.parametrize("width", [320, 2400])
def test_bars_show_health_and_shield_at_any_zoom(booth, width):
    shown = booth()
    shown.show(View(HERE - width / 2, -width / 4, width, width * 9 / 16))
    twin(shown.yard, "shield", HERE)
    enemies = shown.yard.world.enemies
    enemies.shield[:] = 0
    shown.hush()

    def bars():
        near = shown.about(shown.picture(), HERE, 34, 24)
        red, green, blue = np.moveaxis(near, -1, 0)
        return (green > 170) & (blue < 140) & (red < 150), (blue > 220) & (green > 160) & (red < 170)

    health, no_shield = bars()
    enemies.hp *= 0.65
    enemies.shield[:] = enemies.max_shield
    wounded, shield = bars()
    assert health.any(axis=0).sum() >= 12
    assert 2 <= health.any(axis=1).sum() <= 9
    assert wounded.any(axis=0).sum() / health.any(axis=0).sum() == pytest.approx(0.65, abs=0.1)
    above = slice(health.any(axis=1).argmax())
    assert shield[above].sum() > no_shield[above].sum() + 15


def test_every_tower_fires_and_lands_in_a_way_of_its_own(booth, played):
    shown = booth()
    yard, kinds = shown.yard, list(shown.yard.run.spec.towers.towers)
    assert set(LOOK.towers) == set(kinds)
    assert len({look.impact for look in LOOK.towers.values()}) == len(kinds) == 21
    for kind in kinds:
        look = LOOK.towers[kind]
        yard.run.land.towers.clear()
        yard.put(kind, (3, 1))
        yard.world.stand_down()
        yard.world.enemies.remove(np.ones(len(yard.world.enemies), np.bool_))
        yard.monster(x=HERE - 60)
        shown.until(events.TowersFired)
        assert look.shot is None or look.shot.shader in shown.drawn(), kind
        if look.impact not in played():
            shown.until(events.ShotsLanded)
        assert {flare.shader for flare in look.impact.flares} <= shown.drawn(), kind
        shown.hush()


def test_a_shell_is_lobbed_over_its_shadow_and_comes_down_on_its_target(booth):
    shown = booth("bombard")
    shown.yard.monster(x=HERE - 95)
    shown.until(events.TowersFired)
    shots = shown.yard.world.shots
    while shots.x[0] > HERE - 50:
        shown.wait()
    picture, (x, y) = shown.picture(), (shots.previous_x[0], shots.previous_y[0])
    assert lit(shown.about(picture, x, y + 52, 14)).sum() > 100
    assert not lit(shown.about(picture, x, y + 12, 8)).any()


def test_no_effect_hides_a_monster_or_its_bar(booth):
    shown = booth()
    twin(shown.yard, "armored", HERE)
    shown.yard.world.enemies.hp *= 0.9
    shown.hush()
    before = shown.about(shown.picture(), HERE)
    for look in LOOK.towers.values():
        shown.view.effects.play(look.impact, HERE, 8)
    shown.wait(0.2, fight=False)
    after = shown.about(shown.picture(), HERE)
    solid = lit(before, 110)
    assert lit(after).mean() > 2 * lit(before).mean()
    assert np.corrcoef(before[solid].ravel(), after[solid].ravel())[0, 1] > 0.7


def test_a_hit_flashes_and_says_what_became_of_it(booth, words, played):
    shown = booth("arrow")
    yard = shown.yard
    for kind, crit, number, effect in (
        ("normal", 0, "-{:.0f}", None),
        ("armored", 0, "-{:.0f}", "deflected"),
        ("shield", 0, "({:.0f})", None),
        ("normal", 1000, "-{:.0f}!", "critical"),
    ):
        yard.world.enemies.remove(np.ones(len(yard.world.enemies), np.bool_))
        yard.world.towers.crit[:] = crit
        yard.monster(kind)
        shown.hush()
        hit = shown.until(events.EnemiesHit)
        assert words()[-1] == number.format(int(hit.damage[0] + 0.5))
        assert effect is None or played()[-1] == LOOK.effects[effect]
    struck = shown.about(shown.picture(), HERE, 8, 6).mean()
    shown.hush()
    assert struck > 1.2 * shown.about(shown.picture(), HERE, 8, 6).mean()


def test_a_kill_burns_away_and_pays_xp_and_a_leak_wounds_the_gate(booth, words, played):
    shown = booth("arrow")
    shown.yard.monster(hp=1, xp=3)
    shown.hush()
    shown.until(events.EnemyKilled)
    assert "+3 XP" in words()
    assert "monsters/normal.frag" in shown.drawn()
    shown.wait(1)
    assert "monsters/normal.frag" not in shown.drawn()

    shown.yard.run.state.fortification = 1
    for said, effect in (("Absorbed 1", "gate_held"), ("Lives -1", "gate_hit")):
        shown.yard.monster(x=3, walks=True)
        shown.hush()
        shown.until(run_events.GateDamaged)
        assert (words()[-1], played()[-1]) == (said, LOOK.effects[effect])


def test_a_jump_shows_no_news_of_what_was_skipped(booth, words, played):
    shown = booth("bombard")
    shown.yard.monster(hp=1, xp=3)
    shown.yard.until(events.EnemyKilled)
    shown.draw(jumped=True)
    assert (words(), played(), shown.drawn()) == ([], [], set())


def test_with_reduced_motion_an_impact_is_a_still_ring(booth):
    shown = booth("colossus", calm=True)
    shown.yard.monster()
    shown.hush()
    shown.until(events.ShotsLanded)
    assert MARK in shown.drawn()
    assert not {flare.shader for flare in LOOK.towers["colossus"].impact.flares} & shown.drawn()


def test_what_a_pack_adds_borrows_the_nearest_look(booth):
    spec = Yard().run.spec
    look = replace(
        LOOK,
        monsters={name: one for name, one in LOOK.monsters.items() if name not in ("fast", "boss_earth")},
        towers={name: one for name, one in LOOK.towers.items() if name != "scout"},
        debuffs={},
    )
    cards = {**spec.deck.cards, "geyser": spec.deck.cards["steam"]}
    geyser = mock.Mock(deck=replace(spec.deck, cards=cards))
    assert look.tower(geyser, "geyser") is LOOK.towers["steam"]
    assert look.monster(spec, "boss_earth") is LOOK.monsters["boss_water"]

    real = type(LIBRARY).spec
    with mock.patch.object(
        type(LIBRARY), "spec", lambda own, name, kind: look if name == FIGHT_LOOK else real(own, name, kind)
    ):
        shown = booth("scout")
    shown.yard.monster("fast", HERE - 60)
    shown.until(events.TowersFired)
    assert {"monsters/normal.frag", "monsters/shots/arrow.frag"} <= shown.drawn()
    shown.until(events.EnemiesHit)
    assert LOOK.other_debuff.sprite.shader in shown.drawn()
