"""The bots themselves. A break takes them no time."""

from collections.abc import Iterator
from dataclasses import dataclass

from stormgate.match.chance import Stream
from stormgate.match.commands import Command
from stormgate.modes.bastion import building
from stormgate.modes.bastion.bots import fighter
from stormgate.modes.bastion.bots.builder import Builder
from stormgate.modes.bastion.commands import (
    Buy,
    CallWave,
    ChooseBoon,
    PlacePiece,
    SellPiece,
    SkipDraft,
    TakeDraft,
)
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.state import Phase

_SLOW_GLANCE = 10 * fighter.GLANCE


def idle(match: BastionMatch) -> Iterator[Command]:
    state = match.run.state
    if state.phase is Phase.BUILD:
        while state.boon_offer:
            yield ChooseBoon(0)
        if state.draft:
            yield SkipDraft()
        yield CallWave()


def novice(match: BastionMatch) -> Iterator[Command]:
    """Takes, buys and places at random. In a wave it only fires the Overload."""
    run, state = match.run, match.run.state
    if state.phase is Phase.FIGHT and state.fight.ticks % _SLOW_GLANCE == 0:
        yield from fighter.overload(run)
    if state.phase is Phase.BUILD:
        whim = Stream(match.setup.seed, f"novice {len(match.log)}")
        yield from _shop_at_random(match, whim)
        for id_ in run.tray:
            spots = list(building.free_spots(run, state.pieces[id_].shape))
            yield PlacePiece(id_, whim.choice(spots)) if spots else SellPiece(id_)
        yield from idle(match)


def average(match: BastionMatch) -> Iterator[Command]:
    """A novice that puts each new piece where it does most, and dodges."""
    run, state = match.run, match.run.state
    if state.phase is Phase.BUILD:
        yield from _shop_at_random(match, Stream(match.setup.seed, f"average {len(match.log)}"))
        yield from Builder(run, blind=False).empty_tray()
        yield from idle(match)
    elif state.phase is Phase.FIGHT and state.fight.ticks % fighter.GLANCE == 0:
        yield from fighter.reposition(run, only_dodges=True)
        yield from novice(match)


def _shop_at_random(match: BastionMatch, whim: Stream) -> Iterator[Command]:
    state = match.run.state
    while state.boon_offer:
        yield ChooseBoon(whim.below(len(state.boon_offer)))
    for kind, count in ((TakeDraft, len(state.draft)), (Buy, len(state.market))):
        for number in whim.shuffled(range(count)):
            command = kind(number, whim.choice(sorted(state.pieces)) if state.pieces else None)
            if match.check(command).allowed:
                yield command


@dataclass(frozen=True)
class Expert:
    # It takes no notice of synergies, though it gets those that come about.
    blind: bool = False
    # It never lifts a piece in a wave.
    still: bool = False

    def __call__(self, match: BastionMatch) -> Iterator[Command]:
        run = match.run
        if run.state.phase is Phase.BUILD:
            yield from Builder(run, self.blind).commands()
            yield CallWave()
        elif run.state.phase is Phase.FIGHT and run.state.fight.ticks % fighter.GLANCE == 0:
            yield from fighter.overload(run)
            if not (self.still or match.outcome):
                yield from fighter.reposition(run, self.blind)
