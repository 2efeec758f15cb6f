"""A wave's monsters by kind: counted, worded and painted in a row."""

from collections import Counter
from collections.abc import Sequence

from stormgate.modes.expedition.fight import plans
from stormgate.modes.expedition.fight.plans import Group, WavePlan
from stormgate.modes.expedition.run import Run
from stormgate.screens.expedition import describe, symbols
from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.hud.foes import Flock
from stormgate.ui.painter import Tip
from stormgate.ui.symbols import Symbol


def monster_symbol(voice: Voice, kind: str, elite: bool = False) -> Symbol:
    return (
        voice.symbol("elite")
        if elite
        else symbols.monster_symbol(voice.session.services.library, voice.spec, kind)
    )


def monster_name(voice: Voice, kind: str, elite: bool = False) -> str:
    name = voice.name("monster", kind)
    return voice.say("elite", name=name) if elite else name


def counter(voice: Voice, kind: str) -> str:
    """What beats it. A pack's may not say."""
    gist = describe.monster(voice.text, voice.spec, kind).gist
    return voice.say("counter", counter=gist) if gist else ""


def about(voice: Voice, kind: str) -> str:
    return f"{describe.monster(voice.text, voice.spec, kind).body}\n{counter(voice, kind)}".strip()


def unseen(run: Run, stealthy: bool) -> bool:
    """Whether no tower could aim at it."""
    return stealthy and not any(
        run.spec.towers.towers[tower.kind].reveals for tower in run.land.towers.values()
    )


def flocks_of(voice: Voice, groups: Sequence[Group], eclipse: bool = False) -> tuple[Flock, ...]:
    def flock(group: Group) -> Flock:
        kind, name = group.kind, monster_name(voice, group.kind, group.elite)
        facts = voice.say("flock_facts", hp=voice.session.kit.whole(group.hp), count=group.lives)
        hidden = unseen(voice.run, eclipse or voice.spec.combat.enemies[kind].stealthy)
        tip = Tip(
            voice.say("times", name=name, count=group.count),
            f"{facts}\n{about(voice, kind)}",
            voice.say("unseen") * hidden,
        )
        return Flock(
            f"{kind} elite" if group.elite else kind,
            kind,
            monster_symbol(voice, kind, group.elite),
            group.count,
            name,
            tip,
        )

    return tuple(map(flock, groups))


def planned(voice: Voice, plan: WavePlan) -> tuple[Flock, ...]:
    flocks = flocks_of(voice, plan.groups, plan.eclipse)
    if plan.boss_due and not plan.boss:
        tip = Tip(voice.say("boss_now"), voice.say("boss_unchosen"))
        return *flocks, Flock("boss", "bosses", voice.symbol("boss"), 1, voice.say("news.boss"), tip)
    return flocks


def remaining(run: Run) -> list[Group]:
    """Those on the road and those yet to come."""
    enemies, kinds, spec = run.world.enemies, run.world.kinds, run.spec.waves
    walking = zip(enemies.kind.tolist(), enemies.elite.tolist(), enemies.max_hp.tolist(), strict=True)
    every = [(kinds[kind], elite, hp) for kind, elite, hp in walking]
    every += [(each.kind, each.elite, each.hp) for each in run.state.fight.arrivals]
    counts, health = (
        Counter((elite, kind) for kind, elite, _ in every),
        {(elite, kind): hp for kind, elite, hp in every},
    )
    order = [*spec.monsters, *kinds]

    def rank(group: tuple[bool, str]) -> tuple[bool, bool, int]:
        """As in the preview."""
        return plans.is_boss(spec, group[1]), group[0], order.index(group[1])

    return [
        Group(
            kind, counts[elite, kind], round(health[elite, kind]), plans.lives_lost(spec, kind, elite), elite
        )
        for elite, kind in sorted(counts, key=rank)
    ]


def eclipsed(run: Run) -> bool:
    """Whether the wave under way was called in an eclipse."""
    enemies, specs = run.world.enemies, list(run.spec.combat.enemies.values())
    cloaked = (not specs[kind].stealthy for kind in enemies.kind[enemies.stealthy].tolist())
    return any(each.cloaked for each in run.state.fight.arrivals[:1]) or any(cloaked)
