"""Bastion, as the shell finds it. Its screens are imported only when they are first shown."""

from typing import Any

from stormgate.content.library import Library
from stormgate.modes.bastion import events
from stormgate.modes.bastion.match import BastionMatch
from stormgate.modes.bastion.mode import BASTION
from stormgate.screens.game import Difficulty, Figure, Game, Grants, MatchScreen, bustle_in
from stormgate.screens.screen import Services
from stormgate.ui.bindings import Bindings


class BastionGame(Game[BastionMatch]):
    mode = BASTION
    standing = (
        Figure("health", "gate", "text"),
        Figure("gold", "gold", "energy"),
        Figure("pieces", "tower", "text"),
    )
    save_points = (events.WaveComplete,)
    takes_turns = True

    def screen(self, services: Services, match: BastionMatch, paused: bool) -> MatchScreen:
        from stormgate.screens.bastion.screen import BastionScreen

        return BastionScreen(services, match, paused)

    def viewer(self, services, playback, match, take_over, leave):
        raise NotImplementedError

    def codex(self, services, grants):
        return []

    def bindings(self, services: Services) -> Bindings:
        from stormgate.screens.bastion.controls import bastion_bindings

        return bastion_bindings(services)

    def skip_climax(self, screen: Any) -> None:
        screen.session.skip_climax()

    def looks(self) -> dict[str, Any]:
        from stormgate.screens.bastion.looks import LOOKS

        return LOOKS

    def controls(self) -> dict[str, Any]:
        from stormgate.screens.bastion.controls import ControlsSpec

        return {"bastion/controls": ControlsSpec}

    def profile(self, library: Library, grants: Grants) -> list[tuple[Figure, int]]:
        return []

    def counts(self, library: Library) -> dict[str, int]:
        return {}

    def difficulties(self, services: Services, grants: Grants) -> list[Difficulty]:
        return [Difficulty("storm", "")]

    def difficulty_key(self, difficulty: str) -> str:
        return f"bastion.scenario.{difficulty}"

    def bustle(self, match: BastionMatch) -> int:
        return bustle_in(match.run.world)
