"""Plays the runs that the targets ask about, and notes what the measures need of each."""

from dataclasses import dataclass

from stormgate.content.library import Library
from stormgate.match.balance.players import Casting, Player, play_each
from stormgate.match.bus import EventBus
from stormgate.match.match import Outcome, Setup
from stormgate.match.mode import play_tick
from stormgate.match.run import LONGEST_RUN
from stormgate.modes.expedition import events
from stormgate.modes.expedition.bots import BOTS
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.state import RESOURCES, Amounts, Topic


@dataclass(frozen=True)
class Run:
    # One that plays on past the boss can be both.
    won: bool
    lost: bool
    wave: int
    lives: int
    first_hurt: int | None  # the wave
    # The drafted cards, and the element of the first boss.
    picks: frozenset[str]
    # For every kind of card that there is.
    plays: Amounts
    spent: Amounts
    left: Amounts
    # What it unlocks, if it was won.
    profile: dict[str, int] | None


def play_seed(library: Library, casting: Casting, seed: int) -> dict[Player, Run]:
    def play(player: Player, profile: dict[str, int]) -> Run:
        setup = Setup("expedition", seed, profile, player.difficulty)
        return _play(ExpeditionMatch(library, setup, EventBus()), player)

    return play_each(casting, play)


def _play(match: ExpeditionMatch, player: Player) -> Run:
    state, bot = match.run.state, BOTS[player.bot]
    hurts: list[int] = []
    changes: list[events.ResourceChanged] = []
    choices: list[events.ChoiceMade] = []
    match.bus.subscribe(events.ChoiceMade, choices.append)
    match.bus.subscribe(events.GateDamaged, lambda _: hurts.append(match.wave))
    match.bus.subscribe(events.ResourceChanged, changes.append)
    while not (match.outcome or (match.goal_reached and not player.endless)) and match.tick < LONGEST_RUN:
        play_tick(match, bot)
    match.close()
    drafted = [made for made in choices if made.topic == Topic.DRAFT]
    bosses = [made for made in choices if made.topic == Topic.BOSS]
    return Run(
        won=match.goal_reached,
        lost=match.outcome is Outcome.LOST,
        wave=match.wave,
        lives=state.lives,
        first_hurt=next(iter(hurts), None),
        picks=frozenset(made.option for made in drafted + bosses[:1] if made.option),
        plays={kind: state.tally.cards_played.get(kind, 0) for kind in match.run.spec.deck.cards},
        spent={
            name: -sum(min(each.change, 0) for each in changes if each.resource == name) for name in RESOURCES
        },
        left=dict(state.resources),
        profile=match.grants() if match.goal_reached else None,
    )
