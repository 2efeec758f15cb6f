"""What happens in the exhibits of the land."""

from stormgate.modes.expedition import events
from stormgate.modes.expedition.fog import hidden_around, lift
from stormgate.modes.expedition.specs import RecipeSpec
from stormgate.screens.gallery.expedition.cast import Cast
from stormgate.screens.gallery.scripts import Script

# A bend, a corner and one on its own, in axial coordinates.
_PATCH = (-3, 5), (-2, 5), (-1, 4), (0, 4), (-1, 5), (-3, 3)


def _card(cast: Cast, category: str, branches: bool = False) -> str:
    cards = cast.spec.deck.cards
    fitting = (kind for kind, card in cards.items() if (card.category, card.branches) == (category, branches))
    return next(fitting, next(iter(cards)))


def _lay(cast: Cast, recipe: RecipeSpec, q: int, r: int, but: int = 0) -> None:
    """All of its tiles, but for the first few."""
    for across, up, kind in recipe.shape[but:]:
        cast.put(kind, cast.at(q + across, r + up))


def terrain(kind: str, cast: Cast) -> Script:
    """It rises hex by hex, and at the end gives way to a tower."""
    places = [cast.at(*cell) for cell in _PATCH]
    cast.frame_hexes(places, 46, 14)
    cast.put(kind, *places[:2])
    for place in places[2:]:
        yield 0.5
        cast.put(kind, place)
    cast.pose(1.6)
    yield 2.2
    cast.put(_card(cast, "tower"), places[1])


def heath(cast: Cast) -> Script:
    cast.frame(cast.point(cast.at(cast.run.grid.radius, 0)), 420, 260)
    cast.pose(1)
    yield 0


def fog(cast: Cast) -> Script:
    run, land = cast.run, cast.state.land
    near = run.grid.around([land.base, *land.road])
    land.fog[:] = [place not in near for place in run.grid.hexes]
    cast.frame(cast.point(cast.at(2, 0)), 640, 420)
    for place in (cast.at(3, 1), cast.at(0, -2)):
        cast.pose(1)
        yield 2
        lift(run, hidden_around(run, [place], 2))


def road(cast: Cast) -> Script:
    cast.frame_hexes([cast.at(0, 0), cast.at(6, -2), cast.at(2, 3)], 56)
    yield 1
    cast.say("road_laid")
    cast.play(_card(cast, "path"), cast.at(6, -1))
    yield 1.6
    cast.say("road_branched")
    cast.play(_card(cast, "path", branches=True), cast.at(1, 3))
    yield 1.6
    cast.say("road_fouled")
    for recipe in [each for each in cast.spec.land.recipes.values() if each.poison][:1]:
        _lay(cast, recipe, 3, -2)
    cast.pose(1.5)


def gate(cast: Cast) -> Script:
    state, whole = cast.state, cast.state.lives
    cast.frame((0, 8), 240, 170)
    yield 0.5
    cast.emit(events.LevelGained(2))
    cast.pose(0.1)
    for share in (0.6, 0.25, 0):
        yield 1.4
        lost = state.lives - round(whole * share)
        state.lives -= lost
        cast.emit(events.GateDamaged(lost, 0, state.lives))
    cast.emit(events.GateDestroyed(state.round))


def marks(cast: Cast) -> Script:
    session, tower = cast.session, _card(cast, "tower")
    cast.frame(cast.point(cast.at(2, 0)), 480, 340)
    for recipe in list(cast.spec.land.recipes.values())[:1]:
        _lay(cast, recipe, 0, 2, but=1)
        across, up, kind = recipe.shape[0]
        cast.say("recipe_aimed")
        cast.aim(kind, cast.at(across, up + 2))
        cast.pose(1)
        yield 2
        cast.play(kind, cast.at(across, up + 2))
        yield 1.2
    for caption, kind, place in (
        ("route_aimed", _card(cast, "path"), cast.at(5, 1)),
        ("reach_aimed", tower, cast.at(3, -1)),
        ("aim_refused", tower, cast.at(2, 0)),
    ):
        cast.say(caption)
        cast.aim(kind, place)
        yield 1.8
    cast.say("hex_selected")
    session.held_card, session.cursor, session.selected = None, cast.at(1, -1), cast.at(3, 0)
    session.spotlight = (cast.at(4, -2),)
