"""Random commands, legal and junk, with everything that must hold checked after each.

`python -m tests.expedition.monkey 200` plays more seeds, and for longer, than the suite does.
"""

import random
import sys
from collections import Counter
from pathlib import Path

import msgspec

from stormgate.content.library import Library
from stormgate.match.bus import EventBus
from stormgate.match.saved import SavedMatch
from stormgate.modes.expedition import events, placing, previews, recipes, roads, sites
from stormgate.modes.expedition.commands import (
    Choose,
    Decline,
    EndTurn,
    HoldCard,
    NextRound,
    PlayCard,
    Redraw,
    Retire,
    Undo,
    Visit,
)
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import LIVES, RESOURCES, Phase, Topic
from tests.expedition.scenario import LIBRARY, do, fresh, position

LAVISH = Library([Path(__file__).with_name("lavish")])
_LONGEST_WAVE = 30 * 60 * 10


class Monkey:
    """`met` counts the commands, refusals, events and topics that it has come across."""

    def __init__(self, seed, library=LAVISH, **setup):
        self.library, self.dice = library, random.Random(seed)
        self.match = fresh(seed, library, **setup)
        self.met = Counter()
        # The positions that an undo may come back to.
        self._trail = []
        self._ledger = self._purse()
        self.match.bus.observe(self._hear)
        self._wave_began = 0

    def play(self, moves, save_every=25):
        """A copy that was saved and loaded plays along, and must never differ."""
        match, twin = self.match, self._loaded()
        for move in range(moves):
            if match.outcome:
                break
            if match.run.state.phase is Phase.MONSTER and self.dice.random() < 0.6:
                for _ in range(self.dice.randrange(60)):
                    match.step()
                    twin.step()
                assert match.tick - self._wave_began < _LONGEST_WAVE, "a wave does not end"
            else:
                command = self._junk() if self.dice.random() < 0.2 else self._sensible()
                assert self._submit(command) == twin.submit(command)
            self._check()
            if move % save_every == save_every - 1:
                assert twin.hash() == match.hash()
                twin = self._loaded()
        assert twin.hash() == match.hash()
        return self

    def replayed(self):
        """From the setup and the log alone."""
        copy = EXPEDITION.start(self.library, self.match.setup, EventBus())
        for tick, command in [*self.match.log, (self.match.tick, None)]:
            while copy.tick < tick:
                copy.step()
            do(copy, *[command] if command else [])
        return copy

    def _loaded(self):
        written = msgspec.json.encode(SavedMatch.of(self.match), order="sorted")
        copy = EXPEDITION.resume(self.library, msgspec.json.decode(written, type=SavedMatch), EventBus())
        assert copy.hash() == self.match.hash(), "saving and loading changed something"
        return copy

    def _junk(self):
        card, at = self.dice.randrange(-2, 30), self.dice.randrange(-3, 401)
        hand = self.match.run.state.deck.hand or [10**9]
        return self.dice.choice(
            [
                *(PlayCard(card, at), PlayCard(self.dice.choice(hand), at), HoldCard(card, at % 2 == 0)),
                *(Visit(at), Choose(card), Decline(), Undo(), NextRound(), Redraw()),
            ]
        )

    def _sensible(self):
        run, dice = self.match.run, self.dice
        state, roll = run.state, dice.random()
        if roll < 0.1:
            return Undo()
        if state.choices:
            choice = state.choices[0]
            if choice.topic is Topic.VICTORY and roll < 0.9:
                return Choose(0)
            return Decline() if roll < 0.2 else Choose(dice.randrange(len(choice.options)))
        if state.phase is Phase.CLEARED:
            return Retire() if roll < 0.11 else NextRound()
        if roll < 0.3 and (places := sites.visitable(run)):
            return Visit(dice.choice(places))
        if roll > 0.93 or not state.deck.hand:
            return EndTurn()
        card = dice.choice(state.deck.hand)
        if roll > 0.85:
            return Redraw() if roll > 0.91 else HoldCard(card, card not in state.deck.held)
        # Crowding the road's ends is what tries the rule against walling them in.
        near = run.grid.around(run.grid.around(roads.open_ends(run.land) if roll < 0.55 else run.land.road))
        kind = state.deck.cards[card].kind
        tried = dice.sample(sorted(near | set(run.land.towers)), len(near))
        fitting = (at for at in tried if placing.check_place(run, kind, at).allowed)
        return PlayCard(card, next(fitting, tried[0]))

    def _submit(self, command):
        match, run = self.match, self.match.run
        before, known, logged = position(match), self._knowledge(), len(match.log)
        foreseen = match.check(command)
        shown = previews.preview(run, command.card, command.at) if isinstance(command, PlayCard) else None
        assert position(match) == before, "asking changed something"
        verdict = match.submit(command)
        assert verdict == foreseen
        self.met[verdict.reason or type(command).__name__] += 1
        if not verdict.allowed:
            assert (position(match), len(match.log)) == (before, logged), "a refusal changed something"
        elif isinstance(command, Undo):
            assert position(match) in self._trail, "an undo went where the run never was"
            assert self._knowledge() == known, "an undo took back something that was learnt"
            self._ledger = self._purse()
        else:
            fresh_cards = set(run.state.deck.hand) if isinstance(command, Redraw) else set()
            learnt = self._knowledge() != known or fresh_cards
            self._trail = [] if learnt else [*self._trail, before]
            self._wave_began = match.tick if isinstance(command, EndTurn) else self._wave_began
            if shown:
                after = shown.after.land
                assert (after.road, after.towers) == (run.land.road, run.land.towers), "a preview was wrong"
                assert not any(run.land.fog[at] for at in shown.reveals)
        return verdict

    def _knowledge(self):
        state = self.match.run.state
        return tuple(state.land.fog), msgspec.to_builtins(state.secrets), self.match.chance.state()

    def _purse(self):
        state = self.match.run.state
        return Counter(state.resources | {LIVES: state.lives})

    def _hear(self, event):
        self.met[event.name] += 1
        if isinstance(event, events.ResourceChanged) and event.resource in (*RESOURCES, LIVES):
            self._ledger[event.resource] += event.change
        elif isinstance(event, events.ChoiceMade):
            self.met[f"topic {event.topic}"] += 1

    def _check(self):
        match, run = self.match, self.match.run
        state, piles, land = run.state, run.state.deck, run.land
        every = piles.draw + piles.hand + piles.discard + piles.exhausted
        assert sorted(every) == list(range(len(piles.cards))), "a card is lost, or in two piles"
        assert set(piles.held) <= set(piles.hand)
        assert len(piles.hand) <= run.spec.deck.largest_hand
        assert min(self._purse().values()) >= 0
        assert self._purse() == self._ledger, "something changed hands unannounced"
        assert all(route[-1] == land.base for route in roads.routes(land))
        assert not land.road.keys() & land.terrain.keys()
        assert land.claims == recipes.claimed(run, land.terrain)
        assert set(run.world.towers.id.tolist()) == land.towers.keys()
        assert match.outcome or self._can_go_on(), "the run is stuck"
        if state.phase is Phase.CLEARED and not state.choices:
            assert not state.rewards_owed

    def _can_go_on(self):
        state = self.match.run.state
        if state.choices:
            ways = [Decline(), *map(Choose, range(len(state.choices[0].options)))]
        else:
            ways = [EndTurn(), NextRound()]
        fighting = state.phase is Phase.MONSTER and not state.choices
        return fighting or any(self.match.check(way).allowed for way in ways)


def main(seeds, first=0):
    met, rounds = Counter(), []
    for seed in range(first, first + seeds):
        plain = seed % 4 == 0
        monkey = Monkey(seed, LIBRARY, difficulty="calm") if plain else Monkey(seed)
        try:
            assert monkey.play(800).replayed().hash() == monkey.match.hash()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        met += monkey.met
        rounds.append(monkey.match.run.state.round)
    print(*(f"{count:8} {name}" for name, count in sorted(met.items())), sep="\n")
    print(f"{seeds} runs, {sum(rounds)} rounds, the longest {max(rounds)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
