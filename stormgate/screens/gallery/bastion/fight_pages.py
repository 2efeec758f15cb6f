"""Bastion's enemies, what pieces fire at them, and the warnings of their attacks."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.modes.bastion.specs import BastionSpec
from stormgate.screens.bastion import describe
from stormgate.screens.bastion.dangers import danger_of
from stormgate.screens.bastion.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.gallery.bastion import fight_scripts as scripts
from stormgate.screens.gallery.bastion.curator import exhibit
from stormgate.screens.gallery.exhibit import Exhibit, LookFile, Page, distinct
from stormgate.screens.gallery.fights import in_groups, news_keys, numbered

_MOST = 8


def fight_pages(library: Library, text: Text) -> list[Page]:
    spec, look = BastionSpec.load(library), library.spec(FIGHT_LOOK, FightLook)
    file = LookFile(FIGHT_LOOK, look, creatures="foes")
    pages = {"foes": _foes, "volleys": _volleys, "warnings": _warnings}
    return [
        Page(name, text(f"page.{name}"), distinct(each(text, spec, look, file)))
        for name, each in pages.items()
    ]


def _effects(*names: str | None) -> list[str]:
    return [f"effects.{name}" for name in names if name]


def _foes(text: Text, spec: BastionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    encounters = (one for scenario in spec.scenarios.values() for one in scenario.encounters)
    bosses = dict.fromkeys(one.boss for one in encounters if one.boss)
    for number, some in enumerate(
        in_groups([kind for kind in spec.combat.enemies if kind not in bosses], _MOST)
    ):
        entries = file.entries(*(f"foes.{kind}" for kind in some), "bubble")
        yield numbered(exhibit(text, "foes/kinds", partial(scripts.parade, some), 5, entries), number)
    entries = file.entries(
        *("warnings.peril", "health_bar", "struck_seconds"),
        *news_keys(look, "arrival", "death", "gnawed", "darkened", "deflected", "shield_broken", "gate_hit"),
        *(f"numbers.{name}" for name in ("hit", "blocked", "absorbed", "gate")),
    )
    yield exhibit(text, "foes/siege", scripts.siege, 6, entries)
    for number, some in enumerate(in_groups(list(spec.pieces.statuses.values()), _MOST - 1)):
        entries = file.entries(*(f"debuffs.{name}" for name in some), "other_debuff")
        yield numbered(
            exhibit(text, "foes/statuses", partial(scripts.afflicted, some, look), 4, entries), number
        )
    lives = news_keys(look, "boss_arrival", "boss_risen", "boss_death", "boss_gone")
    for kind in bosses:
        entries, values = file.entries(f"foes.{kind}", *lives), {"title": describe.name(text, "enemy", kind)}
        script = partial(scripts.boss, kind)
        yield exhibit(text, f"foes/{kind}", script, 8, entries, wording="foes_boss", values=values)


def _volleys(text: Text, spec: BastionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    shapes, types, beams = spec.pieces.shapes, list(spec.pieces.types), look.beams
    entries = file.entries(
        *("shots.forms", "shots.growth", "beams.piece", "numbers.critical"),
        *_effects(beams.piece.ray, beams.piece.along, beams.piece.root),
        *news_keys(look, "impact", "splash", "rebound", "chain", "critical"),
    )
    for number, some in enumerate(in_groups(list(shapes), _MOST)):
        script = partial(scripts.volley, list(zip(some, cycle(types[1:] or types))))
        yield numbered(exhibit(text, "volleys/shapes", script, 5, entries), number)
    flying = next((name for name, shape in shapes.items() if shape.fires == "bolts"), next(iter(shapes)))
    entries = file.entries("shots.wakes", "shots.forms.bolt")
    for number, some in enumerate(in_groups(types, _MOST)):
        script = partial(scripts.volley, [(flying, type_) for type_ in some])
        yield numbered(exhibit(text, "volleys/types", script, 4, entries), number)
    names = (name for beam in (beams.overload, beams.row) for name in (beam.ray, beam.along, beam.root))
    entries = file.entries("beams.overload", "beams.row", *_effects(*names))
    yield exhibit(text, "volleys/powers", scripts.powers, 3.5, entries)


def _warnings(text: Text, spec: BastionSpec, look: FightLook, file: LookFile) -> Iterator[Exhibit]:
    enemies = reversed(spec.combat.enemies.items())
    shooters = {danger_of(enemy.barrage): (kind, enemy.barrage) for kind, enemy in enemies if enemy.barrage}
    for danger, (kind, barrage) in sorted(shooters.items()):
        own = look.warnings.of(danger)
        more = ["warnings.blocked", "warnings.tether"] if barrage.falls else news_keys(look, "dodged")
        entries = file.entries(
            f"warnings.{danger}", "warnings.halo", *_effects(own.hit, own.missed), *more, "numbers.praise"
        )
        seconds = 2 * barrage.warning_seconds + spec.combat.barrage_gap_seconds + 1
        yield exhibit(text, f"warnings/{danger}", partial(scripts.barrage, kind), seconds, entries)
    for kind, gusts in [(kind, foe.gusts) for kind, foe in spec.waves.foes.items() if foe.gusts][:1]:
        entries = file.entries("warnings.gust", *_effects(look.warnings.gust.sweep, look.warnings.gust.blown))
        yield exhibit(text, "warnings/gust", partial(scripts.gust, kind), gusts.warning_seconds + 2, entries)
