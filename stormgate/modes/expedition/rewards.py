"""What a cleared wave brings: rewards for levels and quests, the boss's mine, and victory."""

from stormgate.modes.expedition import effects, elements, offers, purse
from stormgate.modes.expedition.quests import BOSS
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import GOLD, Choice, Option, Topic

VICTORY, PLAY_ON, RETIRE = "victory", "play_on", "retire"


def available(run: Run) -> list[Option]:
    """Those that the player's level allows, and that would do something."""
    state, rewards = run.state, run.spec.progress.rewards.items()
    options = (
        Option(name, effects.at_round(one.effects, state.round))
        for name, one in rewards
        if one.from_level <= state.level
    )
    return [option for option in options if effects.check(run, option.effects).allowed]


def deal(run: Run) -> None:
    """One at a time, so that each takes in what the last one changed."""
    state = run.state
    while state.rewards_owed and not state.choices:
        owed = state.rewards_owed.pop(0)
        if owed == BOSS:
            _pay_for_boss(run)
        elif owed == VICTORY:
            offers.offer(run, Choice(Topic.VICTORY, "", (Option(PLAY_ON), Option(RETIRE))))
        else:
            offers.offer(run, Choice(Topic.REWARD, owed, _drawn(run)))


def _drawn(run: Run) -> tuple[Option, ...]:
    left, drawn, progress = available(run), list[Option](), run.spec.progress
    while left and len(drawn) < progress.rewards_offered:
        weights = {place: progress.rewards[option.name].weight for place, option in enumerate(left)}
        drawn.append(left.pop(run.chance["rewards"].weighted(weights)))
        if sort := progress.rewards[drawn[-1].name].sort:
            left = [option for option in left if progress.rewards[option.name].sort != sort]
    return tuple(drawn)


def _pay_for_boss(run: Run) -> None:
    element, run.state.boss = run.state.boss, None
    if element and elements.can_rise(run, element):
        elements.rise(run, element)
    else:
        purse.change(run, GOLD, run.spec.progress.boss_gold, BOSS)
