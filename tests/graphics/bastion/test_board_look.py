"""The sky, the wall, the pieces and their marks, by their pixels.

Reduced motion holds the picture still, so two pictures differ only by the state that is changed between them.
"""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from stormgate.combat.siege.world import Barrel
from stormgate.modes.bastion import arming, events, grid, plans
from stormgate.modes.bastion.commands import CallWave, Drop, Lift, PlacePiece
from stormgate.modes.bastion.state import Breach, Fall, Offer, Phase, Piece, Spot
from stormgate.render.capture import pixels
from stormgate.screens.bastion.field.aims import flight
from stormgate.screens.bastion.field.board_look import BOARD_LOOK, BoardLook
from stormgate.screens.bastion.field.carving import Carver
from stormgate.screens.bastion.field.fittings import Glyphs
from stormgate.screens.bastion.field.view import FieldView
from stormgate.screens.bastion.hand import Stall, grasp
from stormgate.screens.bastion.session import Session
from stormgate.screens.bastion.vista import Vista
from tests.bastion.scenario import LIBRARY, SPEC, begin, do, put, staged
from tests.graphics.flashes import AREA, light_rises, red_rises, widest
from tests.graphics.player import FRAME, luminance, patch
from tests.graphics.test_colour_blindness import confusable
from tests.graphics.visitor import shaders_drawn

LOOK = LIBRARY.spec(BOARD_LOOK, BoardLook)
TOP = SPEC.board.rows + SPEC.board.sky_rows - 1


class Easel:
    """The field with no panels over it."""

    def __init__(self, desk, match, calm=True):
        self.app, self.match, self.stage = desk.app, match, desk.app.services.stage
        desk.app.shell.clear()
        desk.wind_clock()
        self.stage.calm = calm
        self.session = Session(desk.app.services, match)
        self.field = FieldView(self.session)
        self.wait(FRAME)

    def wait(self, seconds):
        """The fight stands still."""
        self.match.bus.drain()
        self.stage.advance(seconds)
        self.field.draw(seconds)

    def picture(self, after=3):
        """By default, once all effects are over."""
        self.wait(0)
        self.wait(after)
        self.stage.finish_frame()
        self.stage.camera.nudge(0, 0)
        self.app.graphicsEngine.render_frame()
        return pixels(self.app.win).astype(np.int16)

    def at(self, picture, column, row, reach=16):
        return patch(picture, self.session.layout.cell_rect((column, row)).centre, reach)

    def changes(self, before, after, column, row, reach=16):
        """The pixels that differ plainly."""
        return (
            abs(self.at(before, column, row, reach) - self.at(after, column, row, reach)).max(axis=-1) > 45
        ).sum()

    def hold(self, piece, cursor, id_=-1):
        self.session.hand, self.session.cursor = (
            grasp(id_, piece, SPEC.pieces.shapes[piece.shape], None),
            cursor,
        )


@pytest.fixture(scope="module")
def low(desk):
    desk.app.services.stage.set_quality("low")
    yield desk
    desk.tidy()


@pytest.fixture
def show(low):
    shown = []
    yield lambda match, **options: shown.append(Easel(low, match, **options)) or shown[-1]
    for easel in shown:
        easel.stage.calm = False
        easel.field.close()


def test_no_two_types_or_states_are_told_apart_by_colour_alone(show):
    match = staged()
    places = {name: (number % 4 * 3, number // 4 * 2) for number, name in enumerate(SPEC.pieces.types)}
    for name, place in places.items():
        put(match, "O", *place, type=name)
    states = {
        name: (number * 2, 5) for number, name in enumerate(("worn", "dark", "stone", "level", "trait"))
    }
    honours = {"level": {"level": 3}, "trait": {"traits": (next(iter(SPEC.pieces.traits)),)}}
    ids = {
        name: put(match, "O", *place, type="fire", **honours.get(name, {})) for name, place in states.items()
    }
    world = match.run.world
    world.change_tower(ids["worn"], hp=SPEC.pieces.health / 3)
    world.change_tower(ids["dark"], hp=0)
    world.change_tower(ids["stone"], stunned=True)
    easel = show(match)
    picture = easel.picture()
    crops = {
        name: easel.at(picture, column + 0.5, row + 0.5, 30)
        for name, (column, row) in (places | states).items()
    }
    assert confusable({name: crops[name] for name in places}) == {}
    assert confusable({name: crops[name] for name in ("fire", *states)}) == {}
    hues = [crops[name].mean(axis=(0, 1)) for name in places]
    assert min(np.linalg.norm(one - other) for one, other in combinations(hues, 2)) > 15
    assert luminance(crops["dark"]).mean() < luminance(crops["fire"]).mean() / 3


def test_neighbours_have_a_dark_border_and_current_runs_only_where_there_is_a_synergy(show):
    match = staged()
    for column, row, type_ in ((0, 0, "dynamo"), (2, 0, "dynamo"), (6, 0, "air"), (8, 0, "air")):
        put(match, "O", column, row, type=type_)
    assert {seam.cell for seam in match.run.network.seams} == {(7, 0), (7, 1)}
    easel = show(match)
    picture = easel.picture()
    border, within, seam = (
        luminance(easel.at(picture, *at, 1)).mean() for at in ((1.5, 0), (0.5, 0.3), (7.5, 0))
    )
    assert border < within / 2
    assert seam > 6 * border


def test_touching_pieces_of_one_type_differ_in_shade_and_keep_it_when_another_moves(show):
    match = staged()
    first = put(match, "O", 0, 0)
    for column, row in ((2, 0), (1, 2)):
        put(match, "O", column, row)
    easel = show(match)

    def faces():
        picture, middles = easel.picture(), ((0.5, 0.5), (2.5, 0.5), (1.5, 2.5))
        return [np.median(luminance(easel.at(picture, *middle, 24))) for middle in middles]

    before = faces()
    assert min(max(pair) / min(pair) for pair in combinations(before, 2)) > 1.4
    do(match, PlacePiece(first, Spot(9, 4)))
    assert faces()[1:] == pytest.approx(before[1:], rel=0.2)


def test_a_wave_of_one_flurry_loses_its_number_when_it_is_called(show):
    match = staged()
    match.run.state.falls = [Fall(5000, "blot", 2, 0)]
    easel = show(match)
    assert "effects/number.frag" in shaders_drawn(easel.stage)
    do(match, CallWave())
    easel.wait(FRAME)
    assert "effects/number.frag" not in shaders_drawn(easel.stage)


def test_a_held_piece_shows_its_ghost_its_seams_its_aim_and_where_it_came_from(show):
    match = staged()
    put(match, "O", 4, 0, type="air")
    held = put(match, "I", 0, 0, type="air")
    easel = show(match)
    easel.hold(match.run.state.pieces[held], None, held)
    lifted = easel.picture()
    assert luminance(easel.at(lifted, 0.46, 2, 4)).max() > 4 * luminance(easel.at(lifted, 2.46, 2, 4)).max()
    easel.session.cursor = 6, 1
    allowed = easel.picture()
    assert easel.changes(lifted, allowed, 6, 2) > 400
    assert (
        luminance(easel.at(allowed, 5.5, 0, 8)).mean() > 1.5 * luminance(easel.at(lifted, 5.5, 0, 8)).mean()
    )
    assert easel.changes(lifted, allowed, 6, 10) > 30
    assert easel.changes(lifted, allowed, 8, 10) == 0
    easel.session.cursor = 5, 1
    refused = easel.picture()
    assert confusable({"allowed": easel.at(allowed, 6, 0), "refused": easel.at(refused, 5, 0)}) == {}
    assert easel.changes(lifted, refused, 5, 10) == 0


def test_hints_spotlights_mutations_and_the_overload_mark_only_their_own_cells(show):
    match, most = staged(), SPEC.pieces.highest_level
    put(match, "O", 0, 0)
    put(match, "O", 4, 0, level=most)
    match.run.state.market = [Offer("upgrade")]
    easel = show(match)
    bare, session = easel.picture(), easel.session
    session.hinted, session.spotlight, session.mutation = ((8, 4),), ((10, 4),), Stall("market", 0)
    marked = easel.picture()
    assert min(easel.changes(bare, marked, *cell, 18) for cell in ((8, 4), (10, 4), (0, 0))) > 50
    assert max(easel.changes(bare, marked, *cell, 18) for cell in ((6, 4), (4, 0))) == 0
    session.mutation, session.cursor = None, (6, 9)
    begin(match)
    ready = easel.picture()
    session.aiming_overload = True
    aimed = easel.picture()
    assert easel.changes(ready, aimed, 6, 4, 36) > 100
    assert easel.changes(ready, aimed, 2, 4, 36) == 0


def test_the_telegraph_hangs_the_first_flurry_lowest_and_in_a_wave_shows_only_the_next(show):
    match = staged()
    match.run.state.falls = []
    easel = show(match)
    bare = easel.picture()
    match.run.state.falls = [Fall(0, "blot", 2, 0), Fall(5000, "anvil", 9, 1), Fall(9000, "mote", 5, 2)]
    foretold = easel.picture()

    def height(picture, column):
        found = {row: easel.changes(bare, picture, column, row) for row in range(SPEC.board.rows, TOP)}
        return max(found, key=found.get) if max(found.values()) > 200 else None

    assert height(foretold, 2) < height(foretold, 9) < height(foretold, 5)
    assert height(foretold, 7) is None
    assert easel.changes(bare, foretold, 2, 0) > 100 > 10 > easel.changes(bare, foretold, 7, 0)
    do(match, CallWave())
    called = easel.picture()
    assert (height(called, 9), height(called, 5)) == (TOP - 1, None)


def test_the_wall_shows_health_charge_and_the_column_of_a_breach(show):
    easel = show(match := begin(staged()))
    whole, state = easel.picture(), match.run.state
    state.health, state.fight.charge = state.health // 2, 0.0
    state.breaches.append(Breach(state.wave, "blot", 1, 20))
    hurt = easel.picture()

    def kept(*place):
        return luminance(easel.at(hurt, *place)).mean() / luminance(easel.at(whole, *place)).mean()

    assert kept(10.5, -1.55, 3) < 0.2 < 0.5 < kept(8, -1.55, 3)
    assert kept(10, -0.65, 2) < 0.2
    red, _, blue = np.moveaxis(hurt, -1, 0)
    embers = {column: easel.at(red - blue > 120, column, -0.8, 14).sum() for column in (1, 10)}
    assert embers[1] > 40 + embers[10]


def test_slow_motion_drains_the_sky_and_slows_its_clock_and_no_turn_of_the_sky_is_a_flash(show):
    match = staged()
    piece = put(match, "T", 4, 2)
    easel = show(begin(match), calm=False)
    film, air = [easel.picture(FRAME)], easel.field.scene.air
    easel.field.sky.weather.strike()
    film.append(easel.picture(FRAME))
    do(match, Lift(piece))
    film.append(easel.picture(1))
    usual, slowed = (np.ptp(each[100:500, :300], axis=-1).mean() for each in (film[0], film[-1]))
    assert slowed < usual / 2
    assert "bastion/focus.frag" in shaders_drawn(easel.stage)
    before = air.now
    easel.wait(1)
    assert air.now - before == pytest.approx(SPEC.powers.focus.speed)
    do(match, Drop())
    film.append(easel.picture(1))
    match.run.state.health, match.run.state.phase = 0, Phase.DEFEAT
    match.bus.emit(events.GateDestroyed(1))
    film.append(easel.picture(0.2))
    thinned = np.array(film)[:, ::4, ::4]
    assert 0 < widest(light_rises(thinned)) < AREA
    assert widest(red_rises(thinned)) < AREA


def test_each_scenario_and_boss_has_a_sky_of_its_own(show):
    bosses = {each.boss for scenario in SPEC.scenarios.values() for each in scenario.encounters if each.final}
    assert (LOOK.skies.scenarios.keys(), LOOK.skies.bosses.keys() & bosses) == (SPEC.scenarios.keys(), bosses)
    easel = show(match := staged())
    usual, state = easel.picture(), match.run.state
    state.wave = sum(state.lengths) - 1
    assert plans.boss_of(match.run, state.wave + 1)
    assert abs(easel.picture() - usual)[100:500, :300].mean() > 8


def test_a_piece_lands_with_dust_but_not_after_a_jump(show):
    match = staged()
    piece = put(match, "T", 4, 2)
    easel = show(match, calm=False)
    assert "bastion/puff.frag" not in shaders_drawn(easel.stage)
    match.run.state.pieces[piece].spot = Spot(1, 1)
    arming.sync(match.run)
    easel.field.draw(FRAME, jumped=True)
    assert "bastion/puff.frag" not in shaders_drawn(easel.stage)
    do(match, PlacePiece(piece, Spot(7, 0)))
    easel.wait(FRAME)
    assert "bastion/puff.frag" in shaders_drawn(easel.stage)


def test_an_aim_line_comes_off_the_walls_and_ends_at_the_top():
    arena = grid.arena(SPEC.board)
    legs = list(flight(arena, Barrel(0.0, 0.0, 0.6, 0.8), 9))
    assert legs[0][1] == pytest.approx((arena.half_width, arena.half_width / 0.75))
    assert legs[1][1][0] < legs[1][0][0]
    assert legs[-1][1][1] == pytest.approx(arena.height)


def test_whatever_a_pack_adds_is_carved_too(desk):
    shape = SPEC.pieces.shapes["T"]
    shapes = {
        "dot": replace(shape, cells=((0, 0),)),
        "bar": replace(shape, cells=tuple((x, 0) for x in range(8))),
    }
    spec = type(SPEC)(**vars(SPEC) | {"pieces": replace(SPEC.pieces, shapes=shapes)})
    carver = Carver(spec, LOOK.pieces, Glyphs(desk.app.services))
    for name, cells in (("dot", 1), ("bar", 8)):
        plain = carver.carve(Piece(name, "jade"), Spot(0, 0))
        honoured = carver.carve(Piece(name, "jade", 40, ("one", "two", "three")), Spot(0, 0))
        assert (len(plain.cells), len(honoured.fittings) - len(plain.fittings)) == (cells, 4)
        assert max(plain.light) > 0.5


def test_the_rampart_behind_the_title_fights_on_and_stands_still_with_reduced_motion(desk):
    services = desk.app.services
    desk.app.shell.clear()
    vista = Vista(services)
    match = vista._match
    assert len(match.run.state.pieces) == len(vista._look.pieces)
    for _ in range(40):
        vista.draw(0.25)
    tick, services.stage.calm = match.tick, True
    vista.draw(0.25)
    services.stage.calm = False
    vista.close()
    assert (match.tick, match.run.state.phase) == (tick, Phase.FIGHT)
    assert sum(match.run.state.fight.damage.values()) > 0


@pytest.mark.parametrize("out", [{"hp": 0}, {"stunned": True}, {"away_until": 10**6}])
def test_a_piece_that_is_out_disarms_its_rows_and_dims_its_seams(show, out):
    match = staged()
    ids = [put(match, "O", column, 0, type="air") for column in range(0, SPEC.board.columns, 2)]
    easel = show(match)
    armed = easel.picture()
    match.run.world.change_tower(ids[1], **out)
    disarmed = easel.picture()

    def kept(*place):
        return luminance(easel.at(disarmed, *place, 2)).mean() / luminance(easel.at(armed, *place, 2)).mean()

    assert kept(-0.72, 0) < 0.1
    assert 0.05 < kept(3.5, 0) < 0.5 < 0.8 < kept(7.5, 0)


def test_a_dark_piece_still_stands_out_from_the_empty_board(show):
    match = staged()
    match.run.state.falls = []
    match.run.world.change_tower(put(match, "O", 2, 0), hp=0)
    easel = show(match)
    picture = easel.picture()
    dark, empty = (luminance(easel.at(picture, column, 0.5, 28)).mean() for column in (2.5, 8.5))
    assert dark > 2 * empty


def test_the_telegraph_s_badges_grow_with_the_interface(low, show):
    def inked(scale):
        low.app.services.settings.change(interface_scale=scale)
        low.app.task_mgr.step()
        match = staged()
        match.run.state.falls = [Fall(0, "spitter", 5, 0)]
        easel = show(match)
        red, green, blue = np.moveaxis(easel.picture(), -1, 0)
        easel.field.close()
        return ((green > 200) & (green > red) & (green > blue + 80)).sum()

    large, usual = inked(200), inked(100)
    assert large > 2 * usual > 100
