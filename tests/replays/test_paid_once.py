"""No order of things pays more than the best single attempt at each wave, nor less."""

from collections import Counter

import pytest

from stormgate.match.chance import Stream
from stormgate.match.replay import Moment
from stormgate.modes.defense import commands, events, perks
from tests.replays.brisk import Desk

_MILESTONES = {"perfect_defense": 1, "titan_falls": 5, "overflow_survivor": 20}


class Auditor:
    """Works out what is due from what happens on the field, and never from the amounts that are announced."""

    def __init__(self):
        self.feats = []  # of the present attempts: (moment, wave, Resonance)
        self.best = Counter()
        self.prestige = 0

    def watch(self, match):
        match.bus.observe(lambda event: self._hear(match, event))

    def _hear(self, match, event):
        wave = self.feats[-1][1] if self.feats else 0
        overflows = len({each[1] for each in self.feats if isinstance(each[1], str)})
        match event:
            case events.WaveStarted():
                wave, worth = event.wave, 0
            case events.OverflowStarted():
                wave, worth = f"overflow {overflows + 1}", 0
            case events.PerfectWave():
                worth = event.wave
            case events.EnemyKilled(type="titan"):
                worth = 2 * max(event.wave // 2, 1)
            case events.OverflowSurvived():
                worth = 10 + 5 * overflows
            case events.Overcharged():
                worth = 1
            case events.PurchaseUndone(command="Overcharge"):
                worth = -1
            case events.Prestiged():
                self.prestige += event.resonance
                return
            case _:
                return
        self.feats.append((Moment.of(match), wave, worth))

    def go_back(self, match):
        self.best |= self._attempts()
        self.feats = [each for each in self.feats if each[0] < Moment.of(match)]
        # A rewind takes back an Overcharge that was undone later.
        if self.feats and self._attempts()[self.feats[-1][1]] > self.best[self.feats[-1][1]]:
            self.feats.append((Moment.of(match), self.feats[-1][1], -1))

    def due(self, profile):
        milestones = sum(worth for name, worth in _MILESTONES.items() if f"milestone.{name}" in profile)
        return (self.best | self._attempts()).total() + milestones + self.prestige

    def overflows(self):
        return sum(
            isinstance(wave, str) and worth >= 15 for wave, worth in (self.best | self._attempts()).items()
        )

    def _attempts(self):
        attempts = Counter()
        for _, wave, worth in self.feats:
            attempts[wave] += worth
        return attempts


def spent(desk, profile):
    shop = perks.shop(desk.match.battle)
    return sum(sum(perk.prices[: profile.get(f"perk.{name}", 0)]) for name, perk in shop.items())


def act(desk, chance):
    """Returns whether it went back."""
    match, state = desk.match, desk.state
    deed = chance.choice(
        ("fight",) * 4 + ("command",) * 7 + ("run", "run", "rewind", "rewind", "take over", "continue")
    )
    if (deed == "rewind" or match.outcome) and desk.points():
        desk.rewind(chance.choice(desk.points()[-3:]))
        return True
    if deed == "take over":
        desk.take_over(desk.playback(), max(match.tick - chance.below(40), 0))
        return True
    if deed == "continue":
        desk.quit_and_continue()
    elif deed == "fight":
        desk.fight()
    elif deed == "run":
        desk.run(chance.below(12))
    else:
        standing = list(state.conduits)
        choices = (
            commands.SellConduit(standing[0]) if standing and chance.below(2) else commands.PlaceConduit(0),
            commands.PlaceConduit(0),
            commands.BuyPerk(chance.choice(list(perks.shop(match.battle)))),
            commands.Overcharge(),
            commands.Undo(),
            commands.Purify(),
            commands.SetAutoOvercharge(chance.below(2) == 0),
            commands.CollectCrystal(next(iter(state.crystals), 0)),
        )
        match.submit(chance.choice([each for each in choices if desk.allows(each)]))
    return False


@pytest.mark.parametrize("seed", range(6))
def test_the_profile_holds_the_best_attempt_at_each_wave(seed):
    desk, chance, auditor = Desk().start(), Stream(seed, "paid once"), Auditor()
    auditor.watch(desk.match)
    for turn in range(60, -1, -1):
        before = desk.match
        if not turn:
            desk.match.submit(commands.Prestige("fire"))
        elif act(desk, chance):
            auditor.go_back(desk.match)
        if desk.match is not before:
            auditor.watch(desk.match)
        profile = desk.profile
        assert profile["resonance"] + spent(desk, profile) == auditor.due(profile)
        assert profile["overflows"] == auditor.overflows()
    assert desk.match.rewinds > 2
    assert not desk.match.practice
    desk.verify()
