"""What the map shows under a held card, by its pixels."""

from stormgate.modes.expedition.fight.towers import tower_stats
from tests.expedition.scenario import at, play, put
from tests.graphics.expedition.player import dealt
from tests.graphics.expedition.survey import Survey, standing_out, unlike


def yellow(pixels):
    return ((pixels[..., 0] > 200) & (pixels[..., 1] > 160) & (pixels[..., 2] < 130)).sum()


def test_only_the_hexes_that_take_a_card_are_marked_and_a_refusal_is_struck_through(explore):
    match = dealt("woodcutter", sight=11)
    wood, bare = at(match, -3, 2), at(match, -3, -2)
    put(match, "forest", wood)
    survey = Survey(explore(match))
    plain = survey.picture()
    survey.aim("woodcutter", None)
    held = survey.picture()
    assert standing_out(*(survey.about(each, wood, 30) for each in (plain, held))) > 40
    assert survey.changed(plain, held, bare, 30) == 0
    survey.aim("woodcutter", bare)
    assert standing_out(*(survey.about(each, bare, 5) for each in (plain, survey.picture()))) > 12
    survey.session.held_card = survey.session.cursor = None
    assert unlike(survey.picture(), plain) == 0


def test_a_held_path_shows_its_route_all_the_way_and_the_fog_that_it_would_lift(explore):
    survey = Survey(explore(dealt("path", road=3, sight=5)))
    survey.aim("path", None)
    before = survey.picture()
    survey.aim("path", survey.at(5, 0))
    after = survey.picture()
    for step in (2, 4):
        assert yellow(survey.about(before, survey.at(step, 0), 14)) == 0
        assert yellow(survey.about(after, survey.at(step, 0), 14)) > 10
    assert standing_out(*(survey.about(each, survey.at(7, 0), 28) for each in (before, after))) > 40
    assert survey.changed(before, after, survey.at(9, 0), 28) == 0


def test_a_held_tower_shows_its_ghost_and_its_true_range(explore):
    match = dealt("arrow", sight=11)
    peak = at(match, -4, 0)
    put(match, "mountain", peak)
    survey = Survey(explore(match))
    survey.aim("arrow", None)
    before = survey.picture()
    survey.aim("arrow", peak)
    after, reach = survey.picture(), tower_stats(match.run, peak, "arrow", 1).range
    assert survey.changed(before, after, peak, 10, up=10) > 0.5
    assert survey.changed(before, after, peak, 2, across=-reach) > 0.3
    assert survey.changed(before, after, peak, 2, across=-reach - 8) == 0


def test_a_recipe_is_outlined_before_it_forms_and_after(explore):
    match = dealt("forest", sight=11)
    first, second, third = at(match, -4, 2), at(match, -3, 2), at(match, -4, 3)
    put(match, "forest", first, second)
    survey = Survey(explore(match))

    def far_side():
        return survey.about(survey.picture(), first, 6, across=-26)

    without = far_side()
    survey.aim("forest", third)
    promised = far_side()
    survey.session.held_card = survey.session.cursor = None
    play(match, "forest", third)
    formed = far_side()
    assert yellow(without) == yellow(formed) == 0 < yellow(promised)
    assert standing_out(without, promised) > 12
    assert unlike(without, formed) > 0.08
