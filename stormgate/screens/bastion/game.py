"""Bastion, as the shell finds it. Its screens are imported only when they are first shown."""

from collections.abc import Sized
from typing import Any

from stormgate.content.library import Library
from stormgate.match.match import Match
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import events, unlocks
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.specs import BastionSpec, Goal
from stormgate.modes.bastion.state import Phase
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

# Against an enemy's two. A picture should show what the player has to answer.
_WORTH_OF_A_WARNING = 12


class BastionGame(Game[BastionMatch]):
    mode = BASTION
    standing = (
        Figure("health", "lives", "text"),
        Figure("gold", "gold", "energy"),
        Figure("pieces", "shape_t", "text"),
    )
    save_points = (events.WaveComplete,)
    takes_turns = True

    def screen(self, services: Services, match: BastionMatch, paused: bool) -> MatchScreen:
        from stormgate.screens.bastion.screen import BastionScreen

        return BastionScreen(services, match, paused)

    def viewer_class(self) -> ViewerClass:
        from stormgate.screens.bastion.replay.screen import ReplayScreen

        return ReplayScreen

    def codex(self, services: Services, grants: Grants) -> list[Section]:
        from stormgate.screens.bastion.codex import bastion_codex

        return bastion_codex(services, grants)

    def bindings(self, services: Services) -> Bindings:
        from stormgate.screens.bastion.controls import bastion_bindings

        return bastion_bindings(services)

    def scenery(self, services: Services) -> Scenery:
        from stormgate.screens.bastion.vista import Vista

        return Vista(services)

    def looks(self) -> dict[str, Any]:
        from stormgate.screens.bastion.looks import LOOKS

        return LOOKS

    def controls(self) -> dict[str, Any]:
        from stormgate.screens.bastion.controls import ControlsSpec

        return {"bastion/controls": ControlsSpec}

    def sounds(self) -> ModeSounds[Any]:
        from stormgate.screens.bastion.sound_table import SOUNDS

        return SOUNDS

    def profile(self, library: Library, grants: Grants) -> list[tuple[Figure, int]]:
        return [
            (Figure("wins", "legendary", "energy"), unlocks.reached(grants, Goal("wins", 1))),
            (Figure("best_wave", "wave", "charge"), unlocks.reached(grants, Goal("best_wave", 1))),
        ]

    def counts(self, library: Library) -> dict[str, int]:
        spec = BastionSpec.load(library)
        bosses = {
            each.boss for scenario in spec.scenarios.values() for each in scenario.encounters if each.boss
        }
        tables: dict[str, Sized] = {
            "shapes": spec.pieces.shapes,
            "types": spec.pieces.types,
            "synergies": spec.pieces.synergies,
            "enemies": spec.combat.enemies.keys() - bosses,
            "bosses": bosses,
            "perks": spec.progress.perks,
            "scenarios": spec.scenarios,
        }
        return {name: len(table) for name, table in tables.items()}

    def difficulties(self, services: Services, grants: Grants) -> list[Difficulty]:
        from stormgate.screens.bastion import career

        return list(career.scenarios(services, grants))

    def unlocks(self, services: Services, grants: Grants) -> dict[str, list[Unlock]]:
        from stormgate.screens.bastion import career

        return career.shelves(services, grants)

    def wave_shown(self, run: Match | SavedMatch) -> int:
        """In a break, the one to come."""
        phase = run.run.state.phase if isinstance(run, BastionMatch) else saved_value(run, "phase")
        return max(run.wave + (phase == Phase.BUILD), 1)

    def difficulty_key(self, difficulty: str) -> str:
        return f"bastion.scenario.{difficulty}"

    def bustle(self, match: BastionMatch) -> int:
        return bustle_in(match.run.world) + _WORTH_OF_A_WARNING * bool(len(match.run.world.threats))
