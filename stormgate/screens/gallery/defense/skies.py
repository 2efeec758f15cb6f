"""The whole field: its weather, Corruption, the Overflow and the world of each prestige tier."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from stormgate.modes.defense import commands
from stormgate.screens.defense.field.look import TierLook
from stormgate.screens.gallery.defense.boards import MIDDLE, RIFT
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.defense.gate import crown
from stormgate.screens.gallery.exhibit import Exhibit

_WEATHER = (
    "world/clouds.frag effects/streak.frag rain.vert effects/ripple.frag splash.vert "
    "entities/mote.frag motes.vert"
)
_CORRUPTION_STEPS = (0.25, 0.5, 0.75, 1.0)
# Of the junctions, one in this many has a Conduit.
_SPARSENESS = 2
_PACK, _PACK_GAP = 5, 26


def sky_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit = curator.exhibit
    yield exhibit("storm/rain", _rain, 12, "", stage_keys="storm high low", shaders=_WEATHER, weather=True)
    yield exhibit(
        "storm/lightning", _lightning, 4.5, "", stage_keys="storm.strike *flash* shake* glare", sites=None
    )
    keys, ground = "land.creep", "world/ground.frag world/veins.frag world/ward.frag"
    yield exhibit("storm/corruption", _corruption, 13, keys, sites=None, shaders=ground)
    yield exhibit("storm/blight", _blight, 8, keys, shaders=ground)
    keys = "overflow effects.overflow effects.overflow_survived land.creep"
    yield exhibit("storm/overflow", _overflow, 14, keys, sites=None, shaders=_WEATHER)
    for index, tier in enumerate(curator.look.tiers):
        script, values = partial(_world, tier), {"count": tier.min_prestiges}
        wording = "world" if index else "first_world"
        yield exhibit(
            f"storm/world-{index}", script, 8, f"tiers.{index}", wording=wording, values=values, sites=None
        )


def _rain(cast: Cast) -> Script:
    cast.frame((MIDDLE + 60, 60), 700)
    cast.pose(1)
    yield 0


def _lightning(cast: Cast) -> Script:
    cast.frame((0, 0), cast.spec.map.width * 1.4, cast.spec.map.height * 1.1)
    yield 0.5
    cast.pose(0.12)
    while True:
        cast.field.weather.strike()
        yield 1.5


def _corruption(cast: Cast) -> Script:
    cast.frame_map()
    cast.reach(max(line.wakes_on_wave for line in cast.board.lines))
    cast.say("corruption", percent=0)
    yield 1
    for share in _CORRUPTION_STEPS:
        cast.state.corruption = cast.spec.currencies.corruption.cap * share
        cast.say("corruption", percent=round(100 * share))
        if share > 0.7:
            cast.pose(2)
        yield 2.2
    cast.state.corruption = 0
    cast.say("corruption", percent=0)


def _blight(cast: Cast) -> Script:
    cast.frame((RIFT + 130, 0), 380)
    cast.state.corruption = cast.spec.currencies.corruption.cap / 2
    cast.pose(1)
    yield 0


def _garrison(cast: Cast) -> None:
    """A run well under way, with every element and a few Links."""
    cast.expected, cast.shows_crystals = set(cast.world.kinds), True
    cast.frame_map()
    cast.reach(max(cast.spec.waves.overflow.least_wave, *(line.wakes_on_wave for line in cast.board.lines)))
    elements, upgrades = (
        cycle([None, *cast.spec.arsenal.elements]),
        dict.fromkeys(cast.spec.arsenal.upgrades, 0.5),
    )
    built = [cast.conduit(site, next(elements), upgrades) for site in cast.battle.junctions()[::_SPARSENESS]]
    for pair in zip(built[::2], built[1::2], strict=False):
        cast.do(commands.CreateLink(*pair))


def _world(tier: TierLook, cast: Cast) -> Script:
    crown(cast, tier)
    _garrison(cast)
    kinds = cycle(cast.world.kinds)
    for line in range(len(cast.board.lines)):
        for place in range(_PACK):
            cast.march(next(kinds) if place == 1 else cast.world.kinds[0], line, _PACK_GAP * (_PACK - place))
    cast.pose(2)
    yield 0


def _overflow(cast: Cast) -> Script:
    _garrison(cast)
    cast.state.corruption = cast.spec.currencies.corruption.cap
    yield 0.6
    cast.do(commands.CallWave())
    cast.pose(7)
    yield 8.5
    cast.say("survived")
    cast.state.arrivals.clear()
    while len(cast.world.enemies):
        for enemy in cast.world.enemies.id.tolist():
            cast.wound(enemy)
        yield 0
