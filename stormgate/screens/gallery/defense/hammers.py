"""The Hammer Conduit, and enemies that pound the ground and merge."""

from collections.abc import Iterator
from functools import partial

from stormgate.combat.units import ticks
from stormgate.modes.defense import commands, events
from stormgate.screens.defense.session import Aim
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE, row
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.exhibit import Exhibit

_NAMES_AT = -44
_PACK, _PACK_GAP = 5, 24
# Between two that must not merge, in field pixels.
_CLEAR = 34
_SECONDS_A_MERGE = 1.8


def hammer_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit, look = curator.exhibit, curator.hammer.conduit
    keys = f"hammer:conduit.head hammer:conduit hammer:effects.{look.impact}"
    yield exhibit("hammer/conduit", _conduit, 11, keys, sites=row(1, 0))
    keys = "hammer:conduit.ghost hammer:conduit.head hammer:conduit.model"
    yield exhibit("hammer/ghost", _ghost, 4, keys, sites=row(2, 60))
    for kind, spec in curator.spec.combat.enemies.items():
        if spec.merged:
            yield from _merging_exhibits(curator, kind)
        if spec.attack and spec.attack.area:
            yield from (_pound_exhibit(curator, kind, size) for size in range(len(spec.merged) + 1))


def _merging_exhibits(curator: Curator, kind: str) -> Iterator[Exhibit]:
    look, values = curator.look, {"enemy": curator.plainly(kind)}
    forms = [look.form(kind, *form) for form in _forms(curator, kind)]
    sprites = " ".join(f"{curator.enemy_key(form)}.sprite {curator.enemy_key(form)}" for form in forms)
    deaths = " ".join(f"effects.{look.enemy(form).death} {curator.enemy_key(form)}.dying*" for form in forms)
    merging = f"hammer:effects.{curator.hammer.pounding.merge} merge_pulse"
    merges = len(curator.spec.combat.enemies[kind].merged)
    for name, script, seconds, keys in (
        ("forms", _line_up, 8, sprites),
        ("merging", _merging, merges * _SECONDS_A_MERGE + 2, merging),
        ("shattering", _shattering, len(forms) + 2.5, deaths),
    ):
        yield curator.exhibit(
            f"hammer/{kind}-{name}",
            partial(script, curator, kind),
            seconds,
            keys,
            wording=f"hammer_{name}",
            values=values,
        )


def _pound_exhibit(curator: Curator, kind: str, size: int) -> Exhibit:
    attack, impacts = curator.spec.combat.enemies[kind].at_size(size).attack, curator.hammer.pounding.impacts
    reach, every = (attack.range, attack.every_seconds) if attack else (0, 0)
    return curator.exhibit(
        f"hammer/{kind}-pound-{size}",
        partial(_pound, kind, size, reach),
        every + 3.5,
        f"hammer:effects.{impacts[min(size, len(impacts) - 1)]} hammer:pounding",
        wording="hammer_pound",
        values={"enemy": curator.plainly(kind), "size": size},
        # One that it reaches, and one that it does not.
        sites=[(MIDDLE - reach * 0.75, reach * 0.55), (MIDDLE + reach * 1.05, reach * 0.65)],
        stage_keys="stun",
    )


def _forms(curator: Curator, kind: str) -> list[tuple[int, int]]:
    """The size and the variant of each."""
    unmerged = [(0, variant) for variant in range(1 + len(curator.look.enemy(kind).variants))]
    return unmerged + [(size + 1, 0) for size in range(len(curator.spec.combat.enemies[kind].merged))]


def _conduit(cast: Cast) -> Script:
    cast.frame(
        (MIDDLE, BESIDE - 6), 2.6 * cast.spec.arsenal.hammer.range, 2.3 * cast.spec.arsenal.hammer.range
    )
    cast.conduit(0, hammer=True)
    cast.say("hammer_rests")
    yield 1.2
    cast.say("hammer_pounds")
    pack = [cast.enemy(cast.world.kinds[0], MIDDLE - 95 - _PACK_GAP * place) for place in range(_PACK)]
    for _ in range(2):
        yield from cast.until(events.HammerPounded)
    cast.pose(0.12)
    yield 3
    cast.say("hammer_rests")
    for enemy in pack:
        cast.wound(enemy)


def _ghost(cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE), 200, 160)
    cast.conduit(0, hammer=True)
    cast.session.aim = Aim(cast.board.junctions[1].point, command=commands.PlaceHammer(1))
    cast.pose(1)
    yield 0


def _stand(curator: Curator, kind: str, cast: Cast) -> None:
    forms, spec = _forms(curator, kind), cast.spec.combat.enemies[kind]
    widths = [2 * spec.at_size(size).radius + _CLEAR for size, _ in forms]
    cast.frame((MIDDLE, 12), sum(widths) + 30, 170)
    x = MIDDLE - sum(widths) / 2
    for (size, variant), width in zip(forms, widths, strict=True):
        cast.enemy(kind, x + width / 2, still=True, size=size, variant=variant)
        cast.label(cast.text("caption.merged_size", size=size), (x + width / 2, _NAMES_AT))
        x += width


def _line_up(curator: Curator, kind: str, cast: Cast) -> Script:
    _stand(curator, kind, cast)
    cast.pose(1)
    yield 0


def _shattering(curator: Curator, kind: str, cast: Cast) -> Script:
    _stand(curator, kind, cast)
    for enemy in cast.world.enemies.id.tolist():
        yield 1
        cast.wound(enemy)
    cast.pose(0.2)


def _merging(curator: Curator, kind: str, cast: Cast) -> Script:
    spec = cast.spec.combat.enemies[kind]
    cast.frame((MIDDLE - 15, 16), 3 * curator.girth(kind))
    cast.enemy(kind, MIDDLE, still=True)
    for size in range(len(spec.merged)):
        cast.say("merged_size", size=size)
        cast.enemy(kind, MIDDLE - spec.at_size(size).radius - spec.radius - spec.speed)
        yield from cast.until(events.EnemiesMerged)
        cast.say("merged_size", size=size + 1)
        cast.pose(0.15)
        yield _SECONDS_A_MERGE - 1


def _pound(kind: str, size: int, reach: float, cast: Cast) -> Script:
    cast.frame((MIDDLE, 4), 2.9 * reach, 2.4 * reach)
    for junction in range(2):
        cast.conduit(junction)
    # They are there to be stunned, not to shoot.
    cast.world.towers.reload[:] = ticks(3600)
    cast.enemy(kind, MIDDLE, still=True, size=size, attacks=True)
    yield from cast.until(events.EnemyPounded)
    cast.pose(0.16)
