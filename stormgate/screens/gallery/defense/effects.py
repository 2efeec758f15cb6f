"""Every effect of the look file, by itself."""

from collections.abc import Iterator
from functools import partial

from stormgate.render.specs import EffectSpec
from stormgate.screens.gallery.defense.boards import MIDDLE
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_LEAD_IN, _PAUSE, _LONGEST = 0.3, 0.5, 6.0
# In field pixels: the least that is shown about an effect, and how far off a bolt or a beam starts.
_LEAST_REACH, _THROW = 40.0, 120.0
_ABOVE_THE_LINE = 40.0


def effect_exhibits(curator: Curator) -> Iterator[Exhibit]:
    for name, effect in sorted(curator.look.effects.items()):
        seconds = _LEAD_IN + min(max(_lifetimes(effect), default=0), _LONGEST) + _PAUSE
        script, values = partial(_play, effect), {"effect": name}
        yield curator.exhibit(
            f"effects/{name}", script, seconds, f"effects.{name}", wording="effect", values=values
        )


def _lifetimes(effect: EffectSpec) -> list[float]:
    parts = (*effect.sparks, *effect.flares, effect.bolt, effect.beam, effect.lamp)
    return [part.seconds for part in parts if part and part.seconds]


def _play(effect: EffectSpec, cast: Cast) -> Script:
    sizes = (*(flare.size for flare in effect.flares), *(sparks.spread for sparks in effect.sparks))
    reach, throw = max(_LEAST_REACH, *sizes, 0), _THROW if effect.bolt or effect.beam else 0.0
    x, y = MIDDLE, _ABOVE_THE_LINE + reach
    cast.frame((x - throw / 2, y), 2.3 * reach + throw, 2.3 * reach)
    yield _LEAD_IN
    cast.field.effects.play(effect, x, y, (x - throw, y))
    cast.pose(min(_lifetimes(effect), default=0) * 0.35)
