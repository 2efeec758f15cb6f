"""The bot that plays a Trial's solution, at a pace that a hand could keep.

A step says how things should stand, so the bot needs no memory, and a step that costs more than it did
merely comes later.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from stormgate.combat.units import STEPS_PER_PIXEL, TICK_RATE, ticks
from stormgate.content.errors import UserError
from stormgate.match.commands import Command
from stormgate.modes.defense import abilities, commands, links
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.state import Phase
from stormgate.modes.defense.trials.battle import TrialBattle
from stormgate.modes.defense.trials.match import TrialMatch
from stormgate.modes.defense.trials.scoring import WAVE_BEGAN_AT
from stormgate.modes.defense.trials.steps import PLAIN, Moment, Step

PAUSE = ticks(0.5)
# These hold for one wave. The others hold from their moment on.
_STRIKES = ("zap", "finish", "overload")
_OPPOSITES = {"link": "unlink", "unlink": "link"}


def solution(match: DefenseMatch) -> Iterator[Command]:
    if not isinstance(match, TrialMatch):
        raise UserError("the bot 'solution' plays only Trials; name one with --trial")
    if not match.trial.solution:
        raise UserError(f"the Trial '{match.trial.id}' has no solution in its file; choose another bot")
    if match.tick % PAUSE == 0 and (command := _next_command(match)):
        yield command


def _next_command(match: TrialMatch) -> Command | None:
    battle = match.battle
    now = _now(battle)
    current = [step for moment, step in match.trial.solution if moment.wave == now.wave and moment <= now]
    for step in current:
        if step.verb in _STRIKES and (strike := _strike(battle, step)) and match.check(strike).allowed:
            return strike
    # It saves up for the first step that it cannot pay for, and meanwhile spends only the other currency.
    saving = set()
    for step in _shaping(battle):
        if command := command_for(battle, step):
            verdict = match.check(command)
            currency = verdict.price.currency if verdict.price and verdict.price.amount > 0 else None
            if verdict.allowed and currency not in saving:
                return command
            if currency and verdict.reason == f"needs_{currency}":
                saving.add(currency)
    calls = battle.state.phase is Phase.WAITING or any(step.verb == "call" for step in current)
    return commands.CallWave() if calls and not battle.fighting else None


def first_undone(match: TrialMatch) -> Step | None:
    """Of the steps that have been due, for telling an author where a solution got stuck."""
    return next((step for step in _shaping(match.battle) if command_for(match.battle, step)), None)


def _shaping(battle: TrialBattle) -> list[Step]:
    now = _now(battle)
    return lasting([step for moment, step in battle.trial.solution if moment <= now])


def _now(battle: TrialBattle) -> Moment:
    state = battle.state
    if state.wave == state.waves_done:
        return Moment(state.wave + 1, -1)
    return Moment(state.wave, (battle.tick - state.score.get(WAVE_BEGAN_AT, 0)) // TICK_RATE)


def lasting(steps: Sequence[Step]) -> list[Step]:
    """Those that shape the network, and that no later one overrules."""
    shaping = [step for step in steps if step.verb not in (*_STRIKES, "call")]
    turns = [(index, step) for index, step in enumerate(shaping) if step.verb != "upgrade"]
    return [
        step
        for index, step in enumerate(shaping)
        if not any(place > index and _overrules(later, step) for place, later in turns)
    ]


def _overrules(later: Step, step: Step) -> bool:
    if later.verb == "sell":
        return later.names[0] in step.names
    if later.verb == step.verb:
        return later.verb == "choose" or (later.verb in ("attune", "aim") and later.names[0] == step.names[0])
    return _OPPOSITES.get(later.verb) == step.verb and set(later.names) == set(step.names)


def command_for(battle: TrialBattle, step: Step) -> Command | None:
    """None if things stand as the step wants, or if it waits for a Conduit."""
    sites = [battle.trial.sites[name] for name in step.named("JUNCTION")]
    standing = [conduit for conduit in map(battle.conduit_at, sites) if conduit]
    word, holdings = step.names[-1][1], battle.state.holdings
    match step.verb, standing:
        case "build", []:
            return commands.PlaceConduit(sites[0])
        case "hammer", []:
            return commands.PlaceHammer(sites[0])
        case "sell", [conduit] if not _rebuilt(battle, step, conduit.hammer):
            return commands.SellConduit(conduit.id)
        case "upgrade", [conduit] if conduit.levels[word] < step.number:
            return commands.UpgradeConduit(conduit.id, word)
        case "attune", [conduit] if (conduit.element or PLAIN) != word:
            if word not in (PLAIN, *holdings.elements):
                return commands.BuyElement(word)
            return commands.Attune(conduit.id, None if word == PLAIN else word)
        case "aim", [conduit] if conduit.priority != word:
            return commands.SetPriority(conduit.id, word)
        case "choose", _ if holdings.advanced != word:
            return commands.ChooseAdvanced(word)
        case "link" | "unlink", [one, other]:
            joined = [link for link, end in links.links_of(battle, one.id).items() if end == other.id]
            if step.verb == "unlink":
                return commands.RemoveLink(joined[0]) if joined else None
            return None if joined else commands.CreateLink(one.id, other.id)
    return None


def _rebuilt(battle: TrialBattle, sale: Step, hammer: bool) -> bool:
    """Whether what stands there is what a step after the sale asks for."""
    return Step("hammer" if hammer else "build", sale.names) in _shaping(battle)


def _strike(battle: TrialBattle, step: Step) -> Command | None:
    world, enemies = battle.world, battle.world.enemies
    if not len(enemies):
        return None
    way, wanted = world.routes.length[enemies.route] - enemies.progress, world.vulnerable()
    if step.within is not None:
        wanted &= way <= step.within * STEPS_PER_PIXEL
    if step.verb == "overload":
        ripe = wanted.any() and len(abilities.overload_targets(battle)) >= step.number
        return commands.Overload() if ripe else None
    for kind in step.named("ENEMY"):
        wanted &= enemies.kind == world.kinds.index(kind)
    if step.verb == "finish":
        wanted &= enemies.hp <= abilities.zap_damage(battle)
    rows = np.flatnonzero(wanted)
    return commands.Zap(int(enemies.id[rows[way[rows].argmin()]])) if len(rows) else None
