"""Defense, as the shell finds it."""

from typing import Any

from stormgate.content.library import Library
from stormgate.modes.defense.events import BreakStarted
from stormgate.modes.defense.legacy import Legacy
from stormgate.modes.defense.match import DefenseMatch
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.progress_specs import DifficultySpec
from stormgate.modes.defense.specs import DefenseSpec
from stormgate.modes.defense.trials import words
from stormgate.screens.defense.actions import defense_bindings
from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.defense.codex.controls import with_bindings
from stormgate.screens.defense.controls import ControlsSpec
from stormgate.screens.defense.field.hammer_look import HAMMER_LOOK, HammerLook
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.network_look import NETWORK_LOOK, NetworkLook
from stormgate.screens.defense.replay.screen import ReplayScreen
from stormgate.screens.defense.screen import DefenseScreen
from stormgate.screens.defense.sight import SightLook
from stormgate.screens.defense.sound_table import SOUNDS
from stormgate.screens.defense.trials.menu import TrialsMenu
from stormgate.screens.game import Difficulty, Figure, Game, Grants, ViewerClass, bustle_in
from stormgate.screens.pages import Section
from stormgate.screens.screen import Services
from stormgate.screens.sound_table import ModeSounds
from stormgate.ui.bindings import Bindings


class DefenseGame(Game[DefenseMatch]):
    mode = DEFENSE
    standing = (
        Figure("gate_hp", "gate", "text"),
        Figure("energy", "energy", "energy"),
        Figure("conduits", "conduit", "text"),
    )
    save_points = (BreakStarted,)
    trials_menu = TrialsMenu
    asked_for = (("look/defense", ("effects", "numbers", "elements", "land.sweeps")),)

    def screen(self, services: Services, match: DefenseMatch, paused: bool) -> DefenseScreen:
        return DefenseScreen(services, match, paused)

    def viewer_class(self) -> ViewerClass:
        return ReplayScreen

    def codex(self, services: Services, grants: Grants) -> list[Section]:
        return with_bindings(defense_codex(services, grants), services)

    def bindings(self, services: Services) -> Bindings:
        return defense_bindings(services)

    def skip_briefing(self, screen: DefenseScreen) -> None:
        screen.skip_briefing()

    def looks(self) -> dict[str, Any]:
        return {
            "look/sight": SightLook,
            "look/defense": DefenseLook,
            HAMMER_LOOK: HammerLook,
            NETWORK_LOOK: NetworkLook,
        }

    def controls(self) -> dict[str, Any]:
        return {"defense/controls": ControlsSpec}

    def sounds(self) -> ModeSounds[Any]:
        return SOUNDS

    def profile(self, library: Library, grants: Grants) -> list[tuple[Figure, int]]:
        return [
            (Figure("resonance", "resonance", "resonance"), grants.get("resonance", 0)),
            (Figure("prestige", "prestige", "energy"), grants.get("prestiges", 0)),
        ]

    def counts(self, library: Library) -> dict[str, int]:
        spec = DefenseSpec.load(library)
        return {
            "elements": len(spec.arsenal.elements),
            "difficulties": len(spec.difficulties),
            "trials": len(DEFENSE.trials(library)),
        }

    def difficulties(self, services: Services, grants: Grants) -> list[Difficulty]:
        text, names = services.text, services.library.spec("defense/difficulties", dict[str, DifficultySpec])
        keys = {name: f"difficulty.{name}_about" for name in names}
        return [Difficulty(name, text(key) if key in text else "") for name, key in keys.items()]

    def difficulty_key(self, difficulty: str) -> str:
        return f"difficulty.{difficulty}"

    def trial_name(self, services: Services, trial: str) -> str:
        return words.name_by_id(services.library, trial, services.text)

    def bustle(self, match: DefenseMatch) -> int:
        return bustle_in(match.battle.world) + len(match.battle.orbs)

    def last_wave(self, match: DefenseMatch) -> int | None:
        return match.battle.last_wave

    def veteran_grants(self, library: Library, prestiges: int) -> dict[str, int]:
        """The legendary Conduit's element comes round with each prestige."""
        elements = list(DefenseSpec.load(library).arsenal.elements)
        legendary = elements[(prestiges - 1) % len(elements)] if elements else None
        return Legacy(prestiges=prestiges, legendary=legendary).grants()
