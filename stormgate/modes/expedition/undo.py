"""Undo knows no command. It notes what each one changed, and puts that back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from stormgate.match.commands import FREE, Verdict, refuse
from stormgate.modes.expedition import events
from stormgate.modes.expedition.run import Run
from stormgate.modes.expedition.state import ExpeditionState, Phase

# The fields of the state that a step changed, as they were, in values that JSON can hold.
Step = dict[str, Any]

_PLANNING = Phase.DRAFT, Phase.PLAYER
# A card can be held and let go without end, and every step is saved.
_MOST_STEPS = 100


class History:
    def __init__(self, run: Run, steps: list[Step]) -> None:
        self._run = run
        self.steps = steps

    def check(self) -> Verdict:
        if self._run.state.phase not in _PLANNING:
            return refuse("undo_in_own_turn")
        return FREE if self.steps else refuse("no_step_to_undo")

    def undo(self) -> None:
        state = self._run.state
        earlier = before(state, self.steps.pop())
        for name in state.__struct_fields__:
            setattr(state, name, getattr(earlier, name))
        self._run.bus.emit(events.StepUndone())

    @contextmanager
    def recording(self) -> Iterator[None]:
        """What showed the player something new can be neither undone nor gone back past."""
        run, state = self._run, self._run.state
        if state.phase not in _PLANNING:
            yield
            return
        was, known, hand = _plain(state), self._knowledge(), set(state.deck.hand)
        unseen = {*state.deck.draw, *state.deck.discard} - hand
        # A visit and what is chosen there are one step.
        continues = bool(state.choices and self.steps) and state.phase is not Phase.DRAFT
        yield
        if self._knowledge() != known or unseen.intersection(run.state.deck.hand):
            self.steps.clear()
            return
        was |= self.steps.pop() if continues else {}
        if step := {
            name: was[name] for name, value in _plain(state).items() if _json(value) != _json(was[name])
        }:
            self.steps = [*self.steps, step][-_MOST_STEPS:]

    def _knowledge(self) -> object:
        run = self._run
        return run.state.phase, run.land.fog.count(True), run.chance.state()


def before(state: ExpeditionState, step: Step) -> ExpeditionState:
    return msgspec.convert(_plain(state) | step, ExpeditionState, str_keys=True)


def _plain(state: ExpeditionState) -> Step:
    plain: Step = msgspec.to_builtins(state, str_keys=True)
    return plain


def _json(value: object) -> bytes:
    """So that a step that was loaded compares as one that was not."""
    return msgspec.json.encode(value, order="sorted")
