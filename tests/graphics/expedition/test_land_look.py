"""The terrain, the fog and the road, by their pixels."""

from itertools import combinations

import numpy as np

from stormgate.modes.expedition import fog
from stormgate.modes.expedition.commands import Undo
from tests.expedition.scenario import at, do, play, put, staged
from tests.graphics.expedition.survey import Survey, unlike
from tests.graphics.player import luminance

TERRAINS = "forest", "mountain", "plain", "river", "swamp"


def test_each_terrain_has_a_look_of_its_own_and_an_undo_takes_it_away(explore):
    survey = Survey(explore(staged(sight=11)))
    bare, places = survey.picture(), {kind: survey.at(2 * n - 5, 3) for n, kind in enumerate(TERRAINS)}
    for kind, place in places.items():
        play(survey.match, kind, place)
    laid = survey.picture()
    tiles = {kind: survey.about(laid, place, 14) for kind, place in places.items()}
    for kind, place in places.items():
        assert survey.changed(bare, laid, place) > 0.3, kind
    for one, other in combinations(TERRAINS, 2):
        assert unlike(tiles[one], tiles[other]) > 0.4, (one, other)
    strongest = {kind: "rgb"[tile.mean(axis=(0, 1)).argmax()] for kind, tile in tiles.items()}
    assert (strongest["forest"], strongest["plain"], strongest["river"]) == ("g", "r", "b")
    # Peaks and trees have a lit and a shaded side, where water lies flat.
    spread = {kind: tile[..., 1].std() for kind, tile in tiles.items()}
    assert min(spread["mountain"], spread["forest"]) > 25
    do(survey.match, *[Undo()] * len(TERRAINS))
    assert unlike(survey.picture(), bare) == 0


def test_two_rivers_join_across_their_border(explore):
    survey = Survey(explore(staged(sight=11)))
    west, east = survey.at(-3, 3), survey.at(-2, 3)

    def water_between():
        red, _, blue = survey.about(survey.picture(), west, 2, across=27.7).mean(axis=(0, 1))
        return blue > 2 * red

    put(survey.match, "river", west)
    assert not water_between()
    put(survey.match, "river", east)
    assert water_between()


def test_the_fog_gives_away_nothing_and_what_it_hid_shows_once_it_lifts(explore):
    match = staged(road=2, sight=2)
    hidden = at(match, -3, 0), at(match, 0, 3)
    empty = Survey(explore(match)).picture()
    match = staged(road=2, sight=2)
    put(match, "mountain", hidden[0])
    put(match, "merchant", hidden[1])
    survey = Survey(explore(match))
    covered = survey.picture()
    assert unlike(covered, empty) == 0
    # Cloud is violet, and open land is not.
    for place, clouded in ((survey.at(-5, 0), True), (survey.at(-1, -1), False)):
        _, green, blue = survey.about(covered, place).mean(axis=(0, 1))
        assert (blue > 1.3 * green) == clouded
    fog.lift(match.run, fog.hidden_around(match.run, hidden, 1))
    lifted = survey.picture()
    assert min(survey.changed(covered, lifted, place) for place in hidden) > 0.3


def test_the_fog_rolls_and_with_reduced_motion_lies_still(explore):
    survey = Survey(explore(staged(road=2, sight=2)))
    far = survey.at(-7, 0)
    assert unlike(survey.picture(), survey.picture()) == 0
    survey.player.settings.change(reduced_motion=False)
    survey.player.frames(1)
    first, later = (survey.about(survey.picture(), far, 100) for _ in range(2))
    # By the median, which the rain does not move.
    assert np.median(np.abs(first - later).max(axis=-1)) >= 4


def test_the_road_runs_bright_from_a_rift_at_each_end_and_points_at_the_gate(explore):
    survey = Survey(explore(staged(road=6, sight=11)))

    def has_rift(picture, place):
        red, green, _ = np.moveaxis(survey.about(picture, place), -1, 0)
        return ((red > 150) & (red > 2 * green)).mean() > 0.1

    first = survey.picture()
    line, beside = (survey.about(first, survey.at(3, r), 1).mean(axis=(0, 1)) for r in (0, 2))
    assert luminance(line) + 0.05 > 3 * (luminance(beside) + 0.05)
    # The Gate is to the west. An arrowhead's wings trail, so what is bright further out lies further east.
    strip = survey.about(first, survey.at(3, 0), 70).min(axis=-1).astype(float)
    middle = len(strip) // 2
    inner, outer = (strip[middle - out] + strip[middle + out] for out in (2, 5))
    inner, outer = inner - inner.mean(), outer - outer.mean()
    assert max(range(-8, 9), key=lambda shift: inner @ np.roll(outer, -shift)) > 0

    ends = survey.at(6, 0), survey.at(6, 1), survey.at(3, -3)
    assert [has_rift(first, place) for place in ends] == [True, False, False]
    play(survey.match, "path", ends[1])
    play(survey.match, "crossroad", ends[2])
    assert [has_rift(survey.picture(), place) for place in ends] == [False, True, True]


def test_a_swamp_marks_the_road_that_it_slows_and_no_other(explore):
    survey = Survey(explore(staged(road=7, sight=11)))
    before = survey.picture()
    put(survey.match, "swamp", survey.at(2, 1))
    after = survey.picture()
    assert survey.changed(before, after, survey.at(3, 0), 9) > 0.1
    assert survey.changed(before, after, survey.at(5, 0), 9) == 0


def test_the_gate_shows_its_lives_running_out(explore):
    survey = Survey(explore(staged()))
    whole, gate = survey.picture(), survey.at(0, 0)
    survey.player.state.lives = 2
    assert (
        luminance(survey.about(survey.picture(), gate)).mean()
        < 0.8 * luminance(survey.about(whole, gate)).mean()
    )
