"""The Gate: whole, hurt and fallen, what it is fed, and what each prestige makes of it."""

from collections.abc import Iterator
from functools import partial

from stormgate.modes.defense import commands, events
from stormgate.modes.defense.geometry import GATE
from stormgate.modes.defense.state import CHARGE
from stormgate.screens.defense.field.look import TierLook
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_BODY = "gate.vortex gate.model"
_HEALTH_STEPS = (0.75, 0.5, 0.25, 0.1)


def gate_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit = curator.exhibit
    yield exhibit("gate/whole", _whole, 8, f"{_BODY} gate.shadow gate.gauge land.plaza")
    yield exhibit("gate/damage", _damage, 10, "gate effects.gate_hit numbers.gate", shaders="smoke.vert")
    yield exhibit("gate/fall", _fall, 5, f"effects.gate_fall {_BODY} gate.smoke")
    yield exhibit("gate/swelling", _swelling, 6, "gate.swell* gate.calming* effects.absorbed numbers.energy")
    yield exhibit(
        "gate/purify", _purify, 3.5, "effects.purified land.sweeps.purified land.sweep numbers.repair"
    )
    yield exhibit("gate/trades", _trades, 9, "effects.purged effects.overcharged effects.perk numbers.charge")
    yield exhibit("gate/prestige", _prestige, 4, "effects.surge* gate.surge* land.sweeps.prestige land.sweep")
    for index, tier in enumerate(curator.look.tiers[1:], 1):
        honours = {
            f"gate.aura_size {curator.element_key(curator.elements[-1])}.aura": tier.elemental_glow,
            "gate.crackle*": tier.crackles,
            "gate.storm": tier.storm_aura,
        }
        keys = " ".join([f"tiers.{index}", _BODY, *(key for key, worn in honours.items() if worn)])
        values = {"count": tier.min_prestiges}
        yield exhibit(f"gate/tier-{index}", partial(_tier, tier), 8, keys, wording="gate_tier", values=values)


def crown(cast: Cast, tier: TierLook) -> None:
    legacy = cast.state.legacy
    legacy.prestiges, legacy.legendary = tier.min_prestiges, next(reversed(cast.spec.arsenal.elements), None)


def _whole(cast: Cast) -> Script:
    cast.frame(GATE, 260, 230)
    cast.pose(1)
    yield 4
    # The Overload is ready once it is paid for and has something to hit.
    cast.say("gate_ready")
    cast.state.balances[CHARGE] = cast.spec.arsenal.overload.price
    cast.enemy(cast.world.kinds[0], -min(105, cast.spec.arsenal.overload.radius - 5), still=True)


def _leak(cast: Cast, leaving: float) -> None:
    kind, most = cast.world.kinds[0], cast.spec.map.gate.hp
    damage = cast.state.gate_hp - round(most * leaving)
    cast.emit(events.EnemyReachedGate(0, kind, damage, *cast.board.lines[0].path[-1]))
    cast.say("health", percent=round(100 * cast.state.gate_hp / most))


def _damage(cast: Cast) -> Script:
    cast.frame(GATE, 260, 230)
    cast.say("health", percent=100)
    yield 1
    for share in _HEALTH_STEPS:
        _leak(cast, share)
        if share < 0.3:
            cast.pose(1.5)
        yield 2


def _fall(cast: Cast) -> Script:
    cast.frame(GATE, 480, 400)
    cast.state.gate_hp = max(round(cast.spec.map.gate.hp * _HEALTH_STEPS[-1]), 1)
    yield 1
    _leak(cast, 0)
    cast.pose(0.4)


def _swelling(cast: Cast) -> Script:
    cast.frame((-70, 0), 360, 240)
    doomed = [cast.enemy(cast.world.kinds[0], x, still=True) for x in range(-130, -240, -26)]
    yield 0.6
    for enemy in doomed:
        cast.wound(enemy)
        yield 0.15
    yield from cast.until(events.OrbAbsorbed)
    cast.pose(0.2)


def _purify(cast: Cast) -> Script:
    cast.frame((-40, 0), 440, 320)
    cast.state.gate_hp //= 2
    yield 0.6
    cast.do(commands.Purify())
    cast.pose(0.3)


def _trades(cast: Cast) -> Script:
    cast.frame(GATE, 380, 320)
    currencies = cast.spec.currencies
    yield 0.6
    cast.say("purge")
    cast.emit(events.EnergyPurged(currencies.purge.price, currencies.purge.charge))
    cast.pose(0.25)
    yield 2
    cast.say("overcharge")
    cast.do(commands.Overcharge())
    yield 2
    cast.say("perk")
    cast.do(commands.BuyPerk(next(iter(cast.spec.prestige.perks), "")))
    yield 2
    cast.say("element")
    cast.do(commands.BuyElement(next(iter(cast.spec.arsenal.elements), "")))


def _prestige(cast: Cast) -> Script:
    cast.frame(GATE, 820, 640)
    yield 0.6
    cast.do(commands.Prestige(next(iter(cast.spec.arsenal.elements), "")))
    cast.pose(0.6)


def _tier(tier: TierLook, cast: Cast) -> Script:
    cast.frame(GATE, *((480, 420) if tier.storm_aura else (300, 260)))
    crown(cast, tier)
    cast.pose(1)
    yield 0
