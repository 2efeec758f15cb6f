"""Expedition, as the shell finds it. Its screens are imported only when they are first shown."""

from collections.abc import Sized
from typing import Any

from stormgate.content.library import Library
from stormgate.match.match import Match
from stormgate.match.saved import SavedMatch
from stormgate.modes.expedition import events, unlocks
from stormgate.modes.expedition.fight.events import WaveComplete
from stormgate.modes.expedition.match import ExpeditionMatch
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.specs import ExpeditionSpec
from stormgate.screens.game import (
    Difficulty,
    Figure,
    Game,
    Grants,
    MatchScreen,
    Scenery,
    Unlock,
    ViewerClass,
    bustle_in,
    saved_value,
)
from stormgate.screens.pages import Section
from stormgate.screens.screen import Services
from stormgate.screens.sound_table import ModeSounds
from stormgate.ui.bindings import Bindings


class ExpeditionGame(Game[ExpeditionMatch]):
    mode = EXPEDITION
    standing = (
        Figure("lives", "lives", "text"),
        Figure("gold", "gold", "energy"),
        Figure("towers", "tower", "text"),
    )
    save_points = (events.RoundStarted, WaveComplete)
    takes_turns = True

    def screen(self, services: Services, match: ExpeditionMatch, paused: bool) -> MatchScreen:
        from stormgate.screens.expedition.screen import ExpeditionScreen

        return ExpeditionScreen(services, match, paused)

    def viewer_class(self) -> ViewerClass:
        from stormgate.screens.expedition.replay.screen import ReplayScreen

        return ReplayScreen

    def codex(self, services: Services, grants: Grants) -> list[Section]:
        from stormgate.screens.expedition.codex import expedition_codex

        return expedition_codex(services, grants)

    def bindings(self, services: Services) -> Bindings:
        from stormgate.screens.expedition.controls import expedition_bindings

        return expedition_bindings(services)

    def scenery(self, services: Services) -> Scenery:
        from stormgate.screens.expedition.vista import Vista

        return Vista(services)

    def looks(self) -> dict[str, Any]:
        from stormgate.screens.expedition.looks import LOOKS

        return LOOKS

    def controls(self) -> dict[str, Any]:
        from stormgate.screens.expedition.controls import ControlsSpec

        return {"expedition/controls": ControlsSpec}

    def sounds(self) -> ModeSounds[Any]:
        from stormgate.screens.expedition.sound_table import SOUNDS

        return SOUNDS

    def profile(self, library: Library, grants: Grants) -> list[tuple[Figure, int]]:
        return [
            (Figure("wins", "legendary", "energy"), unlocks.wins(grants)),
            (Figure("quests", "trial", "charge"), unlocks.quests_done(grants)),
        ]

    def counts(self, library: Library) -> dict[str, int]:
        spec = ExpeditionSpec.load(library)
        tables: dict[str, Sized] = {
            "terrains": spec.land.terrains,
            "towers": spec.towers.towers,
            "buildings": spec.land.buildings,
            "recipes": spec.land.recipes,
            "sites": spec.encounters.sites,
            "events": spec.encounters.events,
            "tiers": spec.tiers,
        }
        return {name: len(table) for name, table in tables.items()} | {"boss_wave": spec.progress.boss_every}

    def difficulties(self, services: Services, grants: Grants) -> list[Difficulty]:
        from stormgate.screens.expedition import career

        return list(career.tiers(services, self.name, grants))

    def unlocks(self, services: Services, grants: Grants) -> dict[str, list[Unlock]]:
        from stormgate.screens.expedition import career

        return {"unlocks": list(career.cards(services, grants))}

    def wave_shown(self, run: Match | SavedMatch) -> int:
        """Its round, which begins before its wave does."""
        round_ = run.run.state.round if isinstance(run, ExpeditionMatch) else saved_value(run, "round")
        return max(run.wave + (round_ == run.wave + 1), 1)

    def difficulty_key(self, difficulty: str) -> str:
        return f"expedition.tier.{difficulty}"

    def bustle(self, match: ExpeditionMatch) -> int:
        return bustle_in(match.run.world)
