"""What a wave shows: enemies, shots, beams and warnings."""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.combat.tables import NEVER
from stormgate.modes.bastion import events, grid
from stormgate.modes.bastion.commands import Drop, Lift, Overload
from stormgate.modes.bastion.grid import CELL
from stormgate.modes.bastion.state import Gust, Spot
from stormgate.render.calm import MARK
from stormgate.render.camera import View
from stormgate.screens.bastion.field.fight import FightView
from stormgate.screens.bastion.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.bastion.field.fight_shots import form_of
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.symbols import symbol
from tests.bastion.scenario import LIBRARY, SPEC, TOUGH, begin, do, put, send, staged, wait_for
from tests.graphics.booth import BaseBooth, lit, unlike
from tests.graphics.player import FRAME, luminance

LOOK = LIBRARY.spec(FIGHT_LOOK, FightLook)
KINDS = [kind for kind, look in LOOK.foes.items() if not look.boss]
LETTERS = "effects/number.frag"


class Booth(BaseBooth):
    """A window pixel to one of the field, which is about the game's scale."""

    session_type, view_type, first_view = Session, FightView, View(-640.0, -60.0, 1280.0, 720.0)

    def at(self, picture, column, row, reach=20):
        return self.about(picture, *grid.point(SPEC.board, (column, row)), reach)

    def hang(self, kind, column, row):
        """All that are made so have one seed."""
        world = self.match.run.world
        world.next_id += -world.next_id % 61
        enemy = send(self.match, kind, column, row + 0.5, TOUGH, still=True)
        world.enemies.arrives_at[-1], world.enemies.barrage_at[-1] = 0, NEVER
        return enemy

    def aim(self):
        """The first enemy does, once. Returns the cells."""
        world = self.match.run.world
        world.enemies.barrage_at[0] = world.tick
        wait_for(self.match, events.BarrageAimed)
        world.enemies.barrage_at[0] = NEVER
        self.hush()
        return [grid.cell_under(SPEC.board, *at) for at in zip(world.threats.x, world.threats.y, strict=True)]

    def skip_to(self, tick):
        while self.match.run.world.tick < tick:
            self.match.step()
        self.hush()


@pytest.fixture
def booth(desk):
    booths = []

    def open_booth(*pieces, calm=False):
        """`ids` has those of its pieces."""
        if booths:
            booths[-1].close()
        match = staged()
        ids = [put(match, *piece) for piece in pieces]
        booths.append(Booth(desk, begin(match), calm))
        booths[-1].ids = ids
        return booths[-1]

    yield open_booth
    booths[-1].close()
    desk.app.shell.show_title()
    desk.tidy()


def test_every_kind_has_a_look_and_one_that_a_pack_adds_borrows_one():
    assert LOOK.foes.keys() == SPEC.combat.enemies.keys()
    assert len({look.sprite.shader for look in LOOK.foes.values()}) == len(LOOK.foes)
    fewer = replace(LOOK, foes={kind: LOOK.foes[kind] for kind in ("blot", "hive")})
    assert (fewer.foe("anvil", boss=False), fewer.foe("wyrm", boss=True)) == tuple(fewer.foes.values())
    forms = {name: form_of(shape) for name, shape in SPEC.pieces.shapes.items() if shape.fires != "beams"}
    assert forms == {"O": "shell", "T": "bolt", "S": "ricochet", "Z": "ricochet", "J": "hook", "L": "hook"}


@pytest.mark.parametrize("calm", [False, True])
def test_each_kind_has_its_own_outline_and_moves_unless_motion_is_reduced(booth, calm):
    shown = booth(calm=calm)
    cells = [(1 + number % 4 * 3, 8 + number // 4 * 3) for number in range(len(KINDS))]
    for kind, cell in zip(KINDS, cells, strict=True):
        shown.hang(kind, *cell)
    enemies = shown.match.run.world.enemies
    enemies.shield[:] = enemies.max_shield[:] = 0
    shown.hush()
    first = shown.picture()
    shown.wait(0.3, fight=False)
    second = shown.picture()
    shapes = [lit(shown.at(first, *cell, 32), 40) for cell in cells]
    assert min(shape.sum() for shape in shapes) > 150
    assert min(unlike(*pair) for pair in combinations(shapes, 2)) > 0.3
    moved = [lit(np.abs(shown.at(second - first, *cell, 32)), 30).sum() for cell in cells]
    assert max(moved) == 0 if calm else min(moved) > 40


@pytest.mark.parametrize(("kind", "cells"), [("bomber", 5), ("gorgon", 1)])
def test_each_threatened_cell_is_marked_and_counts_down_until_the_blow_lands(booth, kind, cells):
    shown = booth(("O", 2, 2))
    shown.hang(kind, 9, 12)
    aimed, world = shown.aim(), shown.match.run.world
    assert len(aimed) == cells
    start, end = world.tick, int(world.threats.lands_at[0])
    pictures = [shown.picture()]
    for tick in (start + 8, end - 1):
        shown.skip_to(tick)
        pictures.append(shown.picture())
    for picture in pictures:
        assert min(lit(shown.at(picture, *cell), 150).sum() for cell in aimed) > 150
    # The clock's ring, left of the middle, is among the last to go.
    ring = 10 if kind == "bomber" else 21
    x, y = grid.point(SPEC.board, aimed[0])
    early, late = (luminance(shown.about(picture, x - ring, y, 1)).mean() for picture in pictures[1:])
    assert early > 1.8 * late
    shown.skip_to(end)
    assert not any("warnings" in name for name in shown.drawn())


def test_the_three_warnings_differ_in_shape_and_not_only_in_colour(booth):
    shapes = []
    for kind in ("spitter", "gorgon", "lancer"):
        shown = booth(("O", 2, 2))
        shown.hang(kind, 9, 12)
        (cell,) = shown.aim()
        shown.skip_to(shown.match.run.world.tick + 10)
        shapes.append(luminance(shown.at(shown.picture(), *cell)) > 0.3)
    assert min(unlike(*pair) for pair in combinations(shapes, 2)) > 0.5


def test_a_warning_asks_for_a_dodge_until_the_piece_has_gone_and_outlives_its_shooter(booth, words):
    shown = booth(("O", 2, 2))
    shown.hang("spitter", 2, 12)
    ((column, row),) = shown.aim()
    assert {LETTERS, LOOK.warnings.halo.shader} <= shown.drawn()
    do(shown.match, Lift(shown.ids[0]), Drop(Spot(8, 0)))
    for table in (shown.match.run.world.enemies, shown.match.run.world.shots):
        table.remove(table.id >= 0)
    picture = shown.picture()
    assert shown.drawn() == {LOOK.warnings.barrage.mark.shader, LOOK.warnings.barrage.line.shader}
    assert all(lit(shown.at(picture, column, each)).any() for each in range(row, 12))
    assert not lit(shown.at(picture, column, 14)).any()
    wait_for(shown.match, events.Dodged)
    shown.draw()
    assert words() == ["Dodged!"]


def test_a_lance_marks_its_column_down_to_whatever_blocks_it(booth, words):
    shown = booth(("O", 0, 0))
    shown.hang("lancer", 8, 12)
    ((column, _),) = shown.aim()
    picture = shown.picture()
    assert all(lit(shown.at(picture, column, row), 150).sum() > 60 for row in range(11))
    do(shown.match, Lift(shown.ids[0]), Drop(Spot(column, 4)))
    shown.skip_to(shown.match.run.state.fight.lands_at)
    picture = shown.picture()
    assert not lit(shown.at(picture, column, 2)).any()
    red, _, blue = shown.at(picture, column, 7).mean(axis=(0, 1))
    assert blue > red
    wait_for(shown.match, events.BarrageLanded)
    shown.draw()
    assert "Blocked!" in words()


@pytest.mark.parametrize("columns", [3, -3])
def test_a_gust_points_to_where_each_enemy_goes_and_slides_it_there_without_a_jump(booth, columns):
    shown = booth()
    shown.hang("blot", 10, 12)
    run, goal = shown.match.run, (10 + columns) % SPEC.board.columns
    run.state.fight.gust = Gust(run.world.tick + 20, columns)
    shown.hush()
    picture = shown.picture()
    assert lit(shown.at(picture, goal, 12)).any()
    assert not lit(shown.at(picture, 4, 12, 4), 110).any()
    places = []
    for _ in range(22):
        shown.wait()
        places.append(shown.view.foes.seen.x[0])
    strides = np.diff(places) * np.sign(columns) % (SPEC.board.columns * CELL)
    assert strides.sum() == pytest.approx(3 * CELL)
    assert strides.max() < CELL / 2
    assert run.world.enemies.route[0] == goal


def test_only_an_enemy_with_nothing_in_its_way_is_marked_as_a_peril(booth):
    shown = booth(("O", 0, 0), ("O", 4, 0))
    for kind, column in (("blot", 0), ("wraith", 4), ("blot", 8)):
        send(shown.match, kind, column, 3.5, TOUGH)
    send(shown.match, "blot", 11, 14, TOUGH)
    shown.hush()
    picture = shown.picture()
    signs = [column for column in range(12) if lit(shown.at(picture, column, -1, 10), 150).sum() > 60]
    assert signs == [4, 8]


def test_the_overload_fills_its_column_and_hides_no_enemy_and_no_warning(booth):
    shown = booth(("O", 5, 2))
    shown.hang("spitter", 5, 12)
    shown.hang("anvil", 5, 9)
    (cell,) = shown.aim()
    shown.skip_to(shown.match.run.world.tick + 8)
    before = shown.picture()
    do(shown.match, Overload(5))
    shown.wait(0.3, fight=False)
    picture = shown.picture()
    assert min(luminance(shown.at(picture, 5, row, 6)).mean() for row in (0, 7, 14)) > 0.25
    assert luminance(shown.at(picture, 8, 10)).mean() < 0.05
    for spot, reach in (((5, 9), 8), (cell, 18)):
        was, now = (luminance(shown.at(each, *spot, reach)).ravel() for each in (before, picture))
        assert np.corrcoef(was, now)[0, 1] > 0.8


def test_a_shot_has_its_type_s_colour_and_glides_between_ticks(booth):
    shown = booth(("T", 0, 0, 0, "fire"), ("T", 8, 0, 0, "air"))
    shown.hang("blot", 5, 15)
    shown.wait(0.4)
    heights = []
    for _ in range(2):
        picture = shown.picture()
        heights.append(np.average(np.arange(400, 720), weights=lit(picture[400:], 150).sum(axis=1)))
        assert not shown.session.clock.advance(FRAME * 0.5 * (len(heights) == 1))
    assert 4 < heights[0] - heights[1] < 12
    fire, air = (half[lit(half)].mean(axis=0) for half in (picture[400:, :640], picture[400:, 640:]))
    assert fire[0] > 1.3 * fire[2]
    assert air[2] > 1.3 * air[0]


def test_slow_motion_stretches_an_effect_and_a_jump_forgets_what_was_due(booth, played):
    shown = booth(("O", 0, 0))
    ray = LOOK.effects[LOOK.beams.overload.ray].beam
    do(shown.match, Overload(8), Lift(shown.ids[0]))
    shown.wait(ray.seconds * 3, fight=False)
    assert ray.shader in shown.drawn()
    do(shown.match, Drop())
    shown.wait(ray.seconds / 2, fight=False)
    assert ray.shader not in shown.drawn()
    shown.match.run.state.fight.charge, count = 1.0, len(played())
    do(shown.match, Overload(8))
    shown.draw(jumped=True)
    assert len(played()) == count


def test_a_hit_on_the_gate_shows_its_cost_and_with_reduced_motion_only_a_ring(booth, words):
    shown = booth(calm=True)
    send(shown.match, "blot", 3, 0.2)
    breach = wait_for(shown.match, events.GateDamaged)
    shown.draw()
    assert words() == [f"-{breach.damage}"]
    assert shown.drawn() == {MARK, LETTERS}


def test_a_boss_arrives_wholly_inside_the_arena(booth):
    shown = booth()
    bosses = [kind for kind, look in LOOK.foes.items() if look.boss]
    for number, kind in enumerate(bosses):
        send(shown.match, kind, number * 3 + 1)
    shown.draw()
    tops = shown.view.foes.seen.y + [LOOK.foes[kind].sprite.size for kind in bosses]
    assert tops.max() <= shown.match.run.world.arena.height


def test_each_kind_wears_its_icon_s_colour_and_no_status_covers_it(booth):
    colours = {kind: symbol(LIBRARY, "enemy", kind).color for kind in LOOK.foes}
    assert {kind: look.sprite.color for kind, look in LOOK.foes.items()} == colours
    shown = booth(calm=True)
    cells = {kind: (1 + number % 4 * 3, 8 + number // 4 * 3) for number, kind in enumerate(KINDS)}
    for kind, cell in cells.items():
        shown.hang(kind, *cell)
    world = shown.match.run.world
    world.enemies.shield[:] = world.enemies.max_shield[:] = 0
    shown.hush()
    bare = shown.picture()
    for status in ("burning", "slowed", "exposed"):
        world.enemies.status_stacks[:, world.status_names.index(status)] = 1
    marked = shown.picture()

    def hue(colour):
        return np.divide(colour, np.linalg.norm(colour))

    for kind, cell in cells.items():
        body = shown.at(bare, *cell, 34)
        worn = hue(body[lit(body, 110)].mean(axis=0))
        assert min(KINDS, key=lambda each: np.linalg.norm(hue(tuple(colours[each])) - worn)) == kind
        changed = lit(abs(shown.at(marked, *cell, 34) - body), 40)
        assert min(part.sum() for part in (changed[:34, :34], changed[:34, 34:], changed[34:, 34:])) > 15
        # The signs keep to the corners. A Mote is hardly larger than they are.
        assert kind == "mote" or not (changed[30:38].any() or changed[:, 30:38].any())
