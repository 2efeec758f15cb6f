"""Which tab of the panel is open, and which have something new."""

from enum import StrEnum

from stormgate.modes.defense.battle import Battle
from stormgate.modes.defense.state import RESONANCE


class Tab(StrEnum):
    CONDUITS = "conduits"
    UPGRADES = "upgrades"
    ELEMENTS = "elements"
    MASTERY = "mastery"


_HOMES = dict.fromkeys(("upgrades", "purge", "overcharge"), Tab.UPGRADES) | {
    "advanced": Tab.MASTERY,
    "prestige": Tab.MASTERY,
}


def _home(battle: Battle, tool: str) -> Tab | None:
    return Tab.ELEMENTS if tool in battle.spec.arsenal.elements else _HOMES.get(tool)


class Tabs:
    def __init__(self, battle: Battle, dot_seconds: float) -> None:
        self.current = Tab.CONDUITS
        self.collapsed = False
        self._battle = battle
        self._dot_seconds = dot_seconds
        # When each tab got its dot, and which of those have been looked at since.
        self.news: dict[Tab, float] = {}
        self._seen: set[Tab] = set()
        self.unlocked = self._unlocked_now()

    @property
    def showing(self) -> Tab | None:
        return None if self.collapsed else self.current

    def first_wave(self, tab: Tab) -> int:
        """After which it unlocks, at the latest."""
        spec = self._battle.spec
        tools = {
            Tab.UPGRADES: ["upgrades"],
            Tab.ELEMENTS: list(spec.arsenal.elements),
            Tab.MASTERY: ["advanced"],
        }
        return min((spec.progression.unlocks[tool].waves for tool in tools.get(tab, ())), default=0)

    def announce(self, tool: str, now: float) -> None:
        if tab := _home(self._battle, tool):
            self._mark(tab, now)

    def update(self, now: float) -> None:
        for tab in self._unlocked_now() - self.unlocked:
            self.unlocked |= {tab}
            self._mark(tab, now)
        if self.showing:
            self._seen.add(self.showing)
        self.news = {
            tab: since
            for tab, since in self.news.items()
            if tab not in self._seen or now - since < self._dot_seconds
        }

    def _mark(self, tab: Tab, now: float) -> None:
        self.news[tab] = now
        self._seen.discard(tab)

    def _unlocked_now(self) -> frozenset[Tab]:
        battle, state = self._battle, self._battle.state
        if battle.last_wave:
            tools = {_home(battle, tool) for tool in state.unlocked}
            return frozenset(tab for tab in Tab if tab is Tab.CONDUITS or tab in tools)
        by_wave = frozenset(tab for tab in Tab if state.waves_done >= self.first_wave(tab))
        has_resonance = state.balances[RESONANCE] or state.legacy.perks or state.tally.resonance_earned
        return by_wave | {Tab.MASTERY} if has_resonance else by_wave
