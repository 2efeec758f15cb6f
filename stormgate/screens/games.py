"""The games on the title, in order. A new mode is one more entry here, imported on its first use."""

from stormgate.content.on_demand import OnDemand
from stormgate.screens.game import AnyGame
from stormgate.screens.screen import Services


def _defense() -> AnyGame:
    from stormgate.screens.defense.game import DefenseGame

    return DefenseGame()


def _expedition() -> AnyGame:
    from stormgate.screens.expedition.game import ExpeditionGame

    return ExpeditionGame()


def _bastion() -> AnyGame:
    from stormgate.screens.bastion.game import BastionGame

    return BastionGame()


GAMES = OnDemand(defense=_defense, expedition=_expedition, bastion=_bastion)


def game_of(mode: str) -> AnyGame:
    """A file may name a mode that this version lacks. It is spoken of as the first."""
    return GAMES[mode if mode in GAMES else next(iter(GAMES))]


def chosen_game(services: Services) -> AnyGame:
    """The one on screen or, on the title, the one that was last played or picked."""
    return game_of(services.settings.values.game)
