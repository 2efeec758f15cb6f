"""XP, levels, and the boon that each level gives."""

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.bastion import arming, events, purse
from stormgate.modes.bastion.commands import ChooseBoon
from stormgate.modes.bastion.run import Rule, Run

# A pack's numbers could otherwise owe the player a million choices. The XP beyond them is lost.
_MOST_LEVELS_AT_ONCE = 20


def xp_needed(run: Run) -> int:
    return max(round(run.spec.progress.xp_to_level.at(run.state.level)), 1)


def gain_xp(run: Run, xp: int) -> None:
    state = run.state
    state.xp += xp
    for _ in range(_MOST_LEVELS_AT_ONCE):
        if state.xp < xp_needed(run):
            break
        state.xp -= xp_needed(run)
        state.level += 1
        state.boons_owed += 1
        run.record("level", state.level)
        run.bus.emit(events.LevelReached(state.level))
    state.xp = min(state.xp, xp_needed(run) - 1)
    _offer(run)


def _offer(run: Run) -> None:
    """None that is for a type which the run cannot have."""
    state, progress = run.state, run.spec.progress
    if state.boons_owed and not state.boon_offer:
        open_ = [
            name
            for name, boon in progress.boons.items()
            if state.boons.count(name) < boon.most and boon.type in (None, *state.types)
        ]
        state.boon_offer = run.chance["boons"].shuffled(open_)[: progress.offered]
        state.boons_owed = state.boons_owed - 1 if open_ else 0


def _check(run: Run, command: ChooseBoon) -> Verdict:
    return FREE if command.option in range(len(run.state.boon_offer)) else refuse("not_on_offer")


def _choose(run: Run, command: ChooseBoon) -> None:
    state = run.state
    name, state.boon_offer = state.boon_offer[command.option], []
    state.boons.append(name)
    favours = run.spec.progress.boons[name].favours
    state.health += round(favours.get("health", 0))
    run.bus.emit(events.BoonChosen(name))
    purse.change(run, round(favours.get("gold", 0)), "boon")
    arming.sync(run)
    _offer(run)


RULES = {ChooseBoon: Rule(_check, _choose)}
