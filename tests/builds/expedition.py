"""A sitting with a build's Expedition: the draft, a tower and a wave, beside the saved run of Defense."""

import itertools

from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.state import Phase
from tests.builds.proof import passed
from tests.builds.turns import TurnVisit
from tests.expedition import scenario
from tests.graphics.expedition.player import Explorer


def _tower_in_hand(match):
    deck, cards = match.run.state.deck, match.run.spec.deck.cards
    return next((card for card in deck.hand if cards[deck.cards[card].kind].category == "tower"), None)


def _seed():
    """The first on which the first option of each pick leads to a hand with a tower, and to no question."""
    matches = map(scenario.drafted, itertools.count(1))
    fitting = (one for one in matches if _tower_in_hand(one) is not None and not one.run.state.choices)
    return next(fitting).setup.seed


class ExpeditionVisit(TurnVisit):
    def expedition_sitting(self):
        self._begin(Explorer, seed := _seed())
        self._look("expedition-draft")
        while self.twin.state.phase is Phase.DRAFT:
            self._choose("option 0")
            self._catch_up()
        self._play_a_tower()
        self._look("expedition-tower")
        self._choose("end turn", "speed 10")
        self.desktop.wait_until(lambda: self._run().run.state.phase is Phase.CLEARED, "the wave to end")
        self.twin.wait_until(lambda: self.twin.state.phase is Phase.CLEARED)
        self._look("expedition-cleared")
        match = self._leave()
        assert match.damage_by_source() == self.twin.match.damage_by_source()
        assert (match.setup.seed, match.wave, sum(match.damage_by_source().values()) > 0) == (seed, 1, True)
        passed("by clicks it starts an Expedition, drafts, builds a tower and fights wave 1 as the twin does")
        passed("the Expedition's replay verifies in the checkout, and the run of Defense is as it was")

    def _play_a_tower(self):
        twin = self.twin
        twin.wait(4)
        card, run, session = _tower_in_hand(twin.match), twin.run, twin.session
        self._click(twin.card(card))
        twin.wait(1)
        controls = twin.app.services.interface.controls
        at = next(
            at
            for at in sorted(run.grid.around(run.land.road))
            if twin.match.check(PlayCard(card, at)).allowed
            and session.layout.free.contains(point := session.canvas_point(at))
            and not any(control.is_under(point) for control in controls)
        )
        self._click(twin.on_screen(run.grid.points[at]))
        assert at in run.land.towers
        self._catch_up()
        while twin.state.choices:
            self._choose("choice decline" if twin.state.choices[0].may_decline else "option 0")
            self._catch_up()
