"""Bots with no plan."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from stormgate.combat.units import ticks
from stormgate.match.chance import Stream
from stormgate.match.commands import Command
from stormgate.modes.expedition import placing, previews, sites
from stormgate.modes.expedition.commands import Choose, Decline, EndTurn, NextRound, PlayCard, Redraw, Visit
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
    """To the open choice, with declining last. No bot ends a run that it has won, or tears a place down."""
    choice = match.run.state.choices[0]
    offered = choice.options[:1] if choice.topic is Topic.VICTORY else choice.options
    options = (number for number, option in enumerate(offered) if option != sites.TEAR_DOWN)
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


def needs_a_tower(match: ExpeditionMatch) -> bool:
    """None stands and none is in hand, and a redraw can be had."""
    run = match.run
    in_hand = any(_is_tower(run, card) for card in run.state.deck.hand)
    return not (run.land.towers or in_hand) and match.check(Redraw()).allowed


@dataclass(frozen=True)
class Casual:
    """Answers each choice at random, and makes one move of its turn every so many seconds."""

    seconds: float
    move: Callable[[ExpeditionMatch, Stream], Command | None]

    def __call__(self, match: ExpeditionMatch) -> Iterator[Command]:
        run = match.run
        if match.tick % ticks(self.seconds) or (run.state.phase is Phase.MONSTER and not run.state.choices):
            return
        chance = Stream(match.setup.seed, f"bot {match.tick}")
        if run.state.choices:
            yield chance.choice(answers(match))
        elif run.state.phase is Phase.PLAYER and (command := self.move(match, chance)):
            yield command
        else:
            yield from move_along(run)


def novice_move(match: ExpeditionMatch, chance: Stream) -> Command | None:
    """A random card on a random hex. It knows only that a tower belongs beside the road."""
    run = match.run
    roadside = run.grid.around(run.land.road)
    for card, places in _playable(run, chance.shuffled(run.state.deck.hand)):
        if _is_tower(run, card):
            places = [at for at in places if at in roadside] or places
        return PlayCard(card, chance.choice(places))
    return None


def average_move(match: ExpeditionMatch, chance: Stream) -> Command | None:
    """Towers first, then the other cards, and last a visit with whatever is left."""
    run = match.run
    if needs_a_tower(match):
        return Redraw()
    hand = sorted(chance.shuffled(run.state.deck.hand), key=lambda card: not _is_tower(run, card))
    for card, places in _playable(run, hand):
        return PlayCard(card, max(chance.shuffled(places), key=partial(_rule_of_thumb, run, card)))
    visits = map(Visit, sorted(set(sites.visitable(run)) - visited(match)))
    return next((visit for visit in visits if match.check(visit).allowed), None)


def _rule_of_thumb(run: Run, card: int, at: Hex) -> tuple[int, ...]:
    """Towers go on towers or by much road, terrain under towers, and a path as far as it reaches."""
    land, category = run.land, _category(run, card)
    if category == "path":
        return (min(run.grid.distance(at, laid) for laid in land.road),)
    if category == "building":
        return ()
    return at in land.towers, sum(other in land.road for other in run.grid.neighbours[at])


def _playable(run: Run, cards: list[int]) -> Iterator[tuple[int, list[Hex]]]:
    for card in cards:
        if placing.check_card(run, card).allowed and (places := previews.targets(run, card)):
            yield card, places


def _is_tower(run: Run, card: int) -> bool:
    return _category(run, card) == "tower"


def _category(run: Run, card: int) -> str:
    return run.spec.deck.cards[run.state.deck.cards[card].kind].category
