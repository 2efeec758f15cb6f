"""A sitting with a build's Expedition: the draft, a tower and a wave, beside the saved run of Defense."""

import itertools
import time

from stormgate.match.bus import EventBus
from stormgate.modes.expedition.commands import PlayCard
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase
from stormgate.storage import save_format
from tests.builds.proof import passed
from tests.builds.visit import Visit
from tests.expedition import scenario
from tests.graphics.expedition.player import Explorer
from tests.graphics.player import Player

_SECONDS_TO_REST = 2


def _tower_in_hand(match):
    deck, cards = match.run.state.deck, match.run.spec.deck.cards
    return next((card for card in deck.hand if cards[deck.cards[card].kind].category == "tower"), None)


def _seed():
    """The first on which the first option of each pick leads to a hand with a tower, and to no question."""
    matches = map(scenario.drafted, itertools.count(1))
    fitting = (one for one in matches if _tower_in_hand(one) is not None and not one.run.state.choices)
    return next(fitting).setup.seed


class _Twin(Explorer):
    __init__ = Player.__init__


class ExpeditionVisit(Visit):
    def expedition_sitting(self):
        """The game has just been started again."""
        defense, seed = self._save().runs["defense"], _seed()
        self.twin = _Twin(self._desk, settings=self.twin.settings, saves=self.twin.saves, launch=(None, None))
        self._choose("game expedition")
        self.desktop.wait_until(lambda: self.setting("game") == "expedition", "the other game's title")
        self._look("expedition-title")
        self._choose("title new run")
        self.twin.type(str(seed))
        self.desktop.keys(*str(seed))
        self._choose("begin")
        self._catch_up()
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
        self.twin.key("escape")
        self.desktop.keys("Escape")
        self._quit("pause quit")

        match = self._run()
        assert [command for _, command in match.log] == self.twin.commands
        assert match.damage_by_source() == self.twin.match.damage_by_source()
        assert (match.setup.seed, match.wave, sum(match.damage_by_source().values()) > 0) == (seed, 1, True)
        assert self._save().runs["defense"] == defense
        passed("by clicks it starts an Expedition, drafts, builds a tower and fights wave 1 as the twin does")
        self._verify_replay(match)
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

    def _catch_up(self):
        """The build saves a second after each command, which shows that it has heard the click."""

        def commands():
            return (match := self._run()) and [command for _, command in match.log]

        self.desktop.wait_until(lambda: commands() == self.twin.commands, f"a save of {self.twin.commands}")
        # Cards and camera must come to rest. A slow machine needs the frames, and a fast one the seconds.
        time.sleep(_SECONDS_TO_REST)
        for _ in range(_SECONDS_TO_REST * 2):
            self.desktop.settle()

    def _save(self):
        return save_format.decode((self.home / "save.json").read_bytes())

    def _run(self):
        saved = self._save().runs.get(EXPEDITION.name)
        return saved and EXPEDITION.resume(scenario.LIBRARY, saved, EventBus())
