"""The games on the title, in order. A new mode is one more entry here."""

from functools import cache

from stormgate.screens.game import AnyGame
from stormgate.screens.screen import Services


@cache
def games() -> dict[str, AnyGame]:
    # Imported late, since a mode's screens use the menus that ask for it.
    from stormgate.screens.defense.game import DefenseGame
    from stormgate.screens.expedition.game import ExpeditionGame

    return {game.name: game for game in (DefenseGame(), ExpeditionGame())}


def game_of(mode: str) -> AnyGame:
    """A file may name a mode that this version lacks. It is spoken of as the first."""
    return games().get(mode) or next(iter(games().values()))


def chosen_game(services: Services) -> AnyGame:
    """The one on screen or, on the title, the one that was last played or picked."""
    return game_of(services.settings.values.game)
