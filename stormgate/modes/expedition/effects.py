"""The verbs that points of interest, events, rewards and research are written in."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import deck, elements, events, experience, fog, offers, purse, roads
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.specs import EffectSpec, OptionSpec
from stormgate.modes.expedition.state import LIVES, RESOURCES, XP, Choice, Effect, Option, Topic

_CAUSE = "choice"


def at_round(specs: Iterable[EffectSpec], round_: int, at: Hex | None = None) -> tuple[Effect, ...]:
    return tuple(Effect(one.do, one.what, int(one.amount + one.per_round * round_), at) for one in specs)


def resolved(spec: OptionSpec, name: str, round_: int, at: Hex | None = None) -> Option:
    """With its numbers as they are in that round. `at` is the place that offers it."""
    base, growth = purse.amounts(spec.cost), purse.amounts(spec.cost_per_round)
    cost = {each: total for each in RESOURCES if (total := base.get(each, 0) + growth.get(each, 0) * round_)}
    return Option(name, at_round(spec.effects, round_, at), cost)


def check(run: Run, effects: Iterable[Effect]) -> Verdict:
    """Refuses what would do nothing."""
    for effect in effects:
        if (need := _NEEDS.get(effect.do)) and not need.met(run, effect):
            return refuse(need.refusal)
    return FREE


def are_past_use(run: Run, effects: Iterable[Effect]) -> bool:
    """Whether `check` refuses them for a reason that no later play can take away."""
    return any(
        (need := _NEEDS.get(effect.do)) and not need.met(run, effect) and need.final(run, effect)
        for effect in effects
    )


def apply(run: Run, effects: Iterable[Effect]) -> None:
    for effect in effects:
        if not check(run, [effect]).allowed:
            continue
        if effect.do in AIMED:
            options = (
                Option(effect.do, (replace(effect, at=at),), at=at) for at in AIMED[effect.do].among(run)
            )
            offers.offer(run, Choice(Topic.TARGET, effect.do, tuple(options)))
        else:
            _VERBS[effect.do](run, effect)


def apply_aimed(run: Run, effect: Effect) -> None:
    """Once its tower or tile has been chosen."""
    if effect.at in AIMED[effect.do].among(run) and effect.at is not None:
        AIMED[effect.do].apply(run, effect.at, effect.amount)


def _gain(run: Run, effect: Effect) -> None:
    if effect.what == XP:
        experience.gain(run, effect.amount, _CAUSE, effect.at)
    else:
        purse.change(run, effect.what, effect.amount, _CAUSE, effect.at)


def _lose_lives(run: Run, effect: Effect) -> None:
    """Only monsters can take the last."""
    purse.change(run, LIVES, -min(effect.amount, run.state.lives - 1), _CAUSE, effect.at)


def _add_to(table: Callable[[Run], dict[str, int]]) -> Callable[[Run, Effect], None]:
    def add(run: Run, effect: Effect) -> None:
        table(run)[effect.what] = table(run).get(effect.what, 0) + effect.amount

    return add


def _add(
    field: str, holder: Callable[[Run], object] = lambda run: run.state
) -> Callable[[Run, Effect], None]:
    return lambda run, effect: setattr(holder(run), field, getattr(holder(run), field) + effect.amount)


def _card(run: Run, effect: Effect) -> None:
    for _ in range(max(effect.amount, 1)):
        deck.gain(run, effect.what)


def _element(run: Run, effect: Effect) -> None:
    elements.rise(run, effect.what or run.chance["offers"].choice(elements.rising(run)), effect.at)


def _origin(run: Run, effect: Effect) -> Hex:
    return run.land.base if effect.at is None else effect.at


def _around(run: Run, effect: Effect) -> tuple[Hex, ...]:
    return fog.hidden_around(run, [_origin(run, effect)], effect.amount)


def _charted(run: Run) -> list[Hex]:
    """The hidden points of interest that are worth being shown: those that wait, and do no harm."""
    kinds = run.spec.encounters.sites
    return [
        at
        for at, site in run.state.secrets.sites.items()
        if kinds[site.kind].trigger not in ("found", "event") and not kinds[site.kind].monsters_per_round
    ]


def _reveal(among: Callable[[Run], Iterable[Hex]]) -> Callable[[Run, Effect], None]:
    return lambda run, effect: fog.lift(run, fog.nearest_hidden(run, among(run), effect.amount))


def _growing(run: Run) -> list[Hex]:
    return sorted(at for at, tower in run.land.towers.items() if tower.level < run.spec.deck.highest_level)


def _growing_beside(run: Run, effect: Effect) -> list[Hex]:
    return [at for at in _growing(run) if at in run.grid.neighbours[_origin(run, effect)]]


def _is_hemmed_in(run: Run, effect: Effect) -> bool:
    land = run.land
    lasting = {land.base, *land.road, *land.towers, *land.buildings}
    return lasting.issuperset(run.grid.neighbours[_origin(run, effect)])


def _always(run: Run, effect: Effect) -> bool:
    return True


def _raise_tower(run: Run, at: Hex, levels: int) -> None:
    tower = run.land.towers[at]
    tower.level = min(tower.level + levels, run.spec.deck.highest_level)
    run.bus.emit(events.TowerRaised(at, tower.kind, tower.level))


def _raise_neighbours(run: Run, effect: Effect) -> None:
    for at in _growing_beside(run, effect):
        _raise_tower(run, at, effect.amount)


def _train(run: Run, at: Hex, percent: int) -> None:
    run.land.towers[at].training += percent
    _raise_tower(run, at, 0)


def _empty_terrain(run: Run) -> list[Hex]:
    return sorted(run.land.terrain.keys() - roads.taken(run.land))


def _raze(run: Run, at: Hex, amount: int) -> None:
    salvage = run.spec.land.terrains[run.land.terrain.pop(at)].salvage
    run.bus.emit(events.TerrainChanged(at, None))
    purse.change(run, salvage, amount, _CAUSE, at)


class _Aimed(NamedTuple):
    among: Callable[[Run], list[Hex]]
    apply: Callable[[Run, Hex, int], None]


class _Need(NamedTuple):
    met: Callable[[Run, Effect], object]
    refusal: str
    # Whether, being unmet now, it will stay so.
    final: Callable[[Run, Effect], object] = lambda run, effect: False


_VERBS: dict[str, Callable[[Run, Effect], None]] = {
    "gain": _gain,
    "lose_lives": _lose_lives,
    "income": _add_to(lambda run: run.state.stipends),
    "boon": _add_to(lambda run: run.state.boons),
    "card": _card,
    "pick": lambda run, effect: offers.offer(
        run, offers.pick(run, effect.what, offers.pool(run, effect.what))
    ),
    "shop": lambda run, effect: offers.offer(run, offers.shop(run, effect.what, offers.stock(run), None)),
    "study": _add("study"),
    "fortify": _add("fortification"),
    "element": _element,
    "reveal_around": lambda run, effect: fog.lift(run, _around(run, effect)),
    "reveal_hexes": _reveal(lambda run: run.grid.hexes),
    "reveal_terrain": _reveal(lambda run: run.state.secrets.terrain),
    "reveal_site": _reveal(_charted),
    "monsters": _add("monsters", lambda run: run.state.omens),
    "notoriety": _add("notoriety"),
    "wave_xp": _add("xp", lambda run: run.state.omens),
    "elite": _add("elite", lambda run: run.state.omens),
    "eclipse": lambda run, _: setattr(run.state.omens, "eclipse", True),
    "raise_neighbours": _raise_neighbours,
}
AIMED = {
    "raise_tower": _Aimed(_growing, _raise_tower),
    "train_tower": _Aimed(lambda run: sorted(run.land.towers), _train),
    "raze": _Aimed(_empty_terrain, _raze),
}
_NEEDS = {
    "pick": _Need(lambda run, effect: offers.pool(run, effect.what), "nothing_on_offer"),
    "element": _Need(
        lambda run, effect: elements.can_rise(run, effect.what) if effect.what else elements.rising(run),
        "element_mastered",
        lambda _, effect: effect.what,
    ),
    "reveal_around": _Need(_around, "no_fog_near", _always),
    "reveal_hexes": _Need(lambda run, _: any(run.land.fog), "no_fog_near", _always),
    "reveal_terrain": _Need(lambda run, _: run.state.secrets.terrain, "no_fog_near", _always),
    "reveal_site": _Need(lambda run, _: _charted(run), "no_fog_near", _always),
    "raise_neighbours": _Need(_growing_beside, "no_tower_beside", _is_hemmed_in),
    "raise_tower": _Need(lambda run, _: _growing(run), "no_tower"),
    "train_tower": _Need(lambda run, _: run.land.towers, "no_tower"),
    "raze": _Need(lambda run, _: _empty_terrain(run), "no_empty_terrain"),
}
