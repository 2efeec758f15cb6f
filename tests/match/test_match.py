"""What `Match` does for any mode, shown with the smallest one."""

from stormgate.match.bus import EventBus
from stormgate.match.commands import FREE, Command, refuse
from stormgate.match.events import Event
from stormgate.match.match import Match, Outcome, Setup
from stormgate.match.mode import play_tick


class Add(Command, frozen=True):
    amount: int


class Added(Event, frozen=True):
    name = "test-added"
    amount: int


class CountToTen(Match):
    """Each tick adds one."""

    wave = 0

    def __init__(self, seed=0):
        super().__init__(Setup("count", seed), EventBus())
        self.total = 0
        self.bus.subscribe(Added, lambda event: setattr(self, "total", self.total + event.amount))

    @property
    def outcome(self):
        return Outcome.WON if self.total >= 10 else None

    def damage_by_source(self):
        return {}

    def gauges(self):
        return {}

    def saved_state(self):
        return {}

    def _check(self, command):
        return FREE if command.amount > 0 else refuse("too_small", least=1)

    def _apply(self, command, verdict):
        self.bus.emit(Added(command.amount))

    def _step(self):
        self.bus.emit(Added(1))

    def _state(self):
        return {"total": self.total}


def test_a_command_takes_full_effect_without_a_tick():
    match = CountToTen()
    match.submit(Add(3))
    assert (match.total, match.tick) == (3, 0)


def test_the_log_holds_accepted_commands_with_the_ticks_run_before_them():
    match = CountToTen()
    match.submit(Add(1))
    match.step()
    match.submit(Add(-1))
    match.step()
    match.submit(Add(2))
    assert (match.log, match.total) == ([(0, Add(1)), (2, Add(2))], 5)


def test_a_finished_match_takes_no_more_ticks_or_commands():
    match = CountToTen()
    match.submit(Add(10))
    match.step()
    assert match.submit(Add(1)).reason == "match_over"
    assert (match.total, match.tick) == (10, 0)


def test_the_setup_is_part_of_the_hash():
    assert CountToTen(seed=1).hash() == CountToTen(seed=1).hash() != CountToTen(seed=2).hash()


def test_a_bot_sees_each_commands_effect_before_it_chooses_the_next():
    def doubler(match):
        yield Add(2)
        yield Add(match.total)

    match = CountToTen()
    play_tick(match, doubler)
    assert (match.log, match.total) == ([(0, Add(2)), (0, Add(2))], 5)
