"""Works out who comes in a wave. It draws on no shared stream, so a preview changes nothing."""

from collections import Counter
from typing import NamedTuple

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.modes.expedition import roads, sites
from stormgate.modes.expedition.fight.specs import WavesSpec
from stormgate.modes.expedition.fight.state import Arrival
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Phase

# Far beyond what any towers can take, and within what a save holds exactly.
_MOST_HP = 10**15
_MOST_XP = 10**9


class Group(NamedTuple):
    kind: str
    count: int  # type: ignore[assignment]
    hp: int
    # What each costs at the Gate.
    lives: int
    elite: bool = False
    boss: bool = False


class WavePlan(NamedTuple):
    wave: int
    # In the order of `waves.yaml`, then any elite, then any boss.
    groups: tuple[Group, ...]
    arrivals: tuple[Arrival, ...]
    xp: int
    # Percent more monsters, from spawners, notoriety and omens.
    extra: int
    eclipse: bool
    # The boss's element. He can be due before it has been chosen.
    boss: str | None
    boss_due: bool

    @property
    def total(self) -> int:
        return len(self.arrivals)


def coming(run: Run) -> WavePlan:
    """This round's wave or, once that is cleared, the next."""
    state, spec = run.state, run.spec.waves
    wave = max(state.round + (state.phase in (Phase.DRAFT, Phase.CLEARED)), 1)
    extra = state.omens.monsters + state.notoriety + sites.spawner_percent(run)
    # A boss who has fallen is remembered until his mine is paid.
    boss = None if state.phase is Phase.CLEARED and BOSS in state.rewards_owed else state.boss
    boss_due = boss is not None or wave % run.spec.progress.boss_every == 0
    wanted = spec.count.at(wave) * run.tier.monsters * (spec.escort if boss_due else 1) * (100 + extra) / 100
    count = min(max(int(wanted + 0.5), 1), spec.most)
    surplus = max(wanted / spec.most, 1.0)
    stream = Stream(run.seed, f"wave/{wave}")
    counts = _share_out(spec, wave, count, stream)
    groups = [_group(run, wave, kind, each, surplus) for kind, each in counts.items()]
    size = max(int(spec.pack.at(wave)), 1)
    packs = stream.shuffled(
        [group._replace(count=min(size, left)) for group in groups for left in range(group.count, 0, -size)]
    )
    if state.omens.elite:
        kind = max(counts, key=lambda kind: spec.monster(kind).hp)
        groups.append(_group(run, wave, kind, 1, surplus * state.omens.elite, elite=True))
        packs.insert(len(packs) // 3, groups[-1])
    if boss in spec.bosses:
        groups.append(_group(run, wave, spec.bosses[boss], 1, 1.0))
        packs.insert(len(packs) // 2, groups[-1])
    arrivals = _arrivals(run, wave, packs, surplus)
    xp = sum(arrival.xp for arrival in arrivals)
    return WavePlan(wave, tuple(groups), arrivals, xp, extra, state.omens.eclipse, boss, boss_due)


def health(run: Run, wave: int, kind: str, times: float = 1.0) -> int:
    return base_health(run.spec.waves, wave, kind, run.tier.hp, times)


def base_health(spec: WavesSpec, wave: int, kind: str, tier: float = 1.0, times: float = 1.0) -> int:
    hp = spec.hp.at(wave) * spec.monster(kind).hp * tier * times
    for _ in range(wave - spec.late.after if spec.late.growth else 0):
        hp *= 1 + spec.late.growth
        if hp > _MOST_HP:
            break
    return max(int(min(hp, _MOST_HP) + 0.5), 1)


def lives_lost(spec: WavesSpec, kind: str, elite: bool) -> int:
    return max(spec.monster(kind).lives, spec.elite_lives if elite else 0)


def is_boss(spec: WavesSpec, kind: str) -> bool:
    return kind in spec.bosses.values()


def _group(run: Run, wave: int, kind: str, count: int, times: float, elite: bool = False) -> Group:
    spec = run.spec.waves
    hp = health(run, wave, kind, times)
    return Group(kind, count, hp, lives_lost(spec, kind, elite), elite, is_boss(spec, kind))


def _share_out(spec: WavesSpec, wave: int, count: int, stream: Stream) -> dict[str, int]:
    """By weight. A kind is featured in the wave that brings it in, and later when the seed says so."""
    weights = {
        kind: each.weight for kind, each in spec.monsters.items() if each.weight and each.from_wave <= wave
    }
    new = [kind for kind in weights if spec.monsters[kind].from_wave == wave]
    weights[stream.choice(new or list(weights))] *= spec.featured
    counts = Counter[str]()
    for _ in range(count):
        counts[max(weights, key=lambda kind: weights[kind] / (2 * counts[kind] + 1))] += 1
    return {kind: counts[kind] for kind in weights if counts[kind]}


def _arrivals(run: Run, wave: int, packs: list[Group], surplus: float) -> tuple[Arrival, ...]:
    """Packs take the open ends in turn. XP is rounded as a running sum, so that no small bonus is lost."""
    spec, omens, ends = run.spec.waves, run.state.omens, len(roads.open_ends(run.land))
    window = ticks(min(spec.seconds.at(wave), spec.longest_seconds))
    before_last = max(sum(pack.count for pack in packs[:-1]), 1)
    gap = min(ticks(spec.pack_gap_seconds), window // before_last)
    usual_xp = spec.xp.at(wave) * surplus * (100 + omens.xp) / 100
    arrivals: list[Arrival] = []
    earned, paid = 0.0, 0
    for number, pack in enumerate(packs):
        start, route = window * len(arrivals) // before_last, (wave + number) % ends
        for place in range(pack.count):
            earned += min(
                usual_xp * spec.monster(pack.kind).xp * (omens.elite if pack.elite else 1), _MOST_XP
            )
            xp, paid = int(earned + 0.5) - paid, int(earned + 0.5)
            tick = start + place * gap
            arrivals.append(Arrival(tick, pack.kind, route, pack.hp, xp, pack.elite, omens.eclipse))
    return tuple(arrivals)
