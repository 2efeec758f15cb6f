"""Bots with no plan."""

from collections.abc import Iterator
from dataclasses import dataclass

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.match.commands import Command
from stormgate.modes.expedition import placing, previews, sites
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, PlayCard, Visit
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import Phase, Topic

_IDLE_TICKS = ticks(1)


def idle(match: ExpeditionMatch) -> Iterator[Command]:
    if match.tick % _IDLE_TICKS:
        return
    if match.run.state.choices:
        yield answers(match)[0]
    else:
        yield from move_along(match.run)


def answers(match: ExpeditionMatch) -> list[Command]:
    """To the open choice, with declining last. No bot ends a run that it has won."""
    choice = match.run.state.choices[0]
    options = range(1 if choice.topic is Topic.VICTORY else len(choice.options))
    return [command for command in (*map(Choose, options), Decline()) if match.check(command).allowed]


def move_along(run: Run) -> Iterator[Command]:
    if run.state.phase is Phase.PLAYER:
        yield EndTurn()
    elif run.state.phase is Phase.CLEARED:
        yield NextRound()


def visited(match: ExpeditionMatch) -> set[Hex]:
    """In this round."""
    places = set()
    for _, command in reversed(match.log):
        if isinstance(command, NextRound):
            break
        if isinstance(command, Visit):
            places.add(command.at)
    return places


@dataclass(frozen=True)
class Casual:
    """Plays random cards on random hexes. It knows only that a tower belongs beside the road."""

    seconds: float
    visits: bool

    def __call__(self, match: ExpeditionMatch) -> Iterator[Command]:
        run = match.run
        if match.tick % ticks(self.seconds) or (run.state.phase is Phase.MONSTER and not run.state.choices):
            return
        chance = Stream(match.setup.seed, f"bot {match.tick}")
        if run.state.choices:
            yield chance.choice(answers(match))
        elif run.state.phase is Phase.PLAYER and (command := self._visit(match) or _play(run, chance)):
            yield command
        else:
            yield from move_along(run)

    def _visit(self, match: ExpeditionMatch) -> Command | None:
        places = sorted(set(sites.visitable(match.run)) - visited(match)) if self.visits else []
        return next((visit for visit in map(Visit, places) if match.check(visit).allowed), None)


def _play(run: Run, chance: Stream) -> Command | None:
    deck, roadside = run.state.deck, run.grid.around(run.land.road)
    for card in chance.shuffled(deck.hand):
        if placing.check_card(run, card).allowed and (places := previews.targets(run, card)):
            if run.spec.deck.cards[deck.cards[card].kind].category == "tower":
                places = [at for at in places if at in roadside] or places
            return PlayCard(card, chance.choice(places))
    return None
