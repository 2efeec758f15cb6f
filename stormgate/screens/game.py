"""What a mode gives the shell: its screens, its pages, its files and how the menus speak of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol

from stormgate.combat.world import World
from stormgate.content.library import Library
from stormgate.content.spec import Color
from stormgate.match.events import Event
from stormgate.match.match import Match
from stormgate.match.mode import Bot, M, Mode
from stormgate.match.playback import Playback
from stormgate.match.saved import SavedMatch
from stormgate.screens.menus.host import Host
from stormgate.screens.menus.menu import Menu
from stormgate.screens.pages import Section
from stormgate.screens.screen import Screen, Services
from stormgate.screens.sound_table import ModeSounds
from stormgate.ui.bindings import Bindings
from stormgate.ui.painter import Action, Tip
from stormgate.ui.panel import Panel

if TYPE_CHECKING:
    from stormgate.screens.replays.viewer import Viewer

Grants = Mapping[str, int]
# Given a playback, a match that it has restored, the way to take that over, and the way out.
ViewerClass = Callable[[Services, Playback[Any], Any, Action, Action], "Viewer"]

# A moment that shows another kind of enemy beats one with a few more of the same.
_WORTH_OF_A_KIND = 14


class MatchScreen(Screen, Protocol):
    def hand_over(self, bot: Bot[Any]) -> None:
        """Lets a bot play in the player's place."""


class Scenery(Protocol):
    """What lies behind the title's menu."""

    @property
    def panels(self) -> Sequence[Panel[Any]]: ...

    def draw(self, seconds: float) -> None: ...

    def resize(self) -> None: ...

    def close(self) -> None: ...


class Figure(NamedTuple):
    """A number that the menus show. Its colour is one of the theme's."""

    key: str
    icon: str
    color: str


class Difficulty(NamedTuple):
    id: str
    about: str
    # What would open it, or that it has been won.
    note: str = ""
    locked: bool = False


class Unlock(NamedTuple):
    """Something that the profile has earned for new runs, or has yet to."""

    id: str
    name: str
    icon: str
    color: Color
    note: str
    locked: bool
    tip: Tip
    # Of a locked one: how far the profile has come, and how far it must.
    progress: tuple[int, int] | None = None


class Game(ABC, Generic[M]):
    """The title needs the chosen one, so a subclass imports its screens only when they are asked for."""

    mode: Mode[M]
    # Of a rewind point's standing, by their keys in it. The first is the Gate's health.
    standing: ClassVar[tuple[Figure, ...]]
    # The match is saved after each of these.
    save_points: ClassVar[tuple[type[Event], ...]]
    # Whether its player may think for ever between waves. Then it is saved after their commands too.
    takes_turns: ClassVar[bool] = False
    # Sections of its looks whose entries are asked for by name, at any moment. An edit must not remove one.
    asked_for: ClassVar[tuple[tuple[str, tuple[str, ...]], ...]] = ()
    trials_menu: Callable[[Services, Host, Action], Menu[Any]] | None = None

    @property
    def name(self) -> str:
        return self.mode.name

    # Screens

    @abstractmethod
    def screen(self, services: Services, match: M, paused: bool) -> MatchScreen: ...

    @abstractmethod
    def viewer_class(self) -> ViewerClass: ...

    @abstractmethod
    def codex(self, services: Services, grants: Grants) -> list[Section]: ...

    @abstractmethod
    def bindings(self, services: Services) -> Bindings: ...

    def scenery(self, services: Services) -> Scenery | None:
        """None leaves the Gate in the storm."""
        return None

    def skip_briefing(self, screen: Any) -> None:
        """Of a Trial that the player has just read of."""

    def skip_climax(self, screen: Any) -> None:
        """The player is back from the match's replay, and has seen how it ended."""
        screen.session.skip_climax()

    # Files

    @abstractmethod
    def looks(self) -> dict[str, Any]:
        """The shape of each file that reloads while the game runs, by its name under `data/`."""

    @abstractmethod
    def controls(self) -> dict[str, Any]:
        """The same for its screen's other files."""

    @abstractmethod
    def sounds(self) -> ModeSounds[Any]: ...

    # Menus

    @abstractmethod
    def profile(self, library: Library, grants: Grants) -> list[tuple[Figure, int]]:
        """What the title shows of it."""

    @abstractmethod
    def counts(self, library: Library) -> dict[str, int]:
        """For the placeholders of its text in the About panel."""

    @abstractmethod
    def difficulties(self, services: Services, grants: Grants) -> list[Difficulty]: ...

    def unlocks(self, services: Services, grants: Grants) -> dict[str, list[Unlock]]:
        """In rows, each under the key of its heading in the text's `new_run`."""
        return {}

    @abstractmethod
    def difficulty_key(self, difficulty: str) -> str:
        """Of its name in the text."""

    def trial_name(self, services: Services, trial: str) -> str:
        return trial

    def wave_shown(self, run: Match | SavedMatch) -> int:
        """The one that the player would say it is at."""
        return max(run.wave, 1)

    # Pictures

    @abstractmethod
    def bustle(self, match: M) -> int:
        """How much there is to see, for `shot`."""

    def last_wave(self, match: M) -> int | None:
        """Of a Trial."""
        return None

    def veteran_grants(self, library: Library, prestiges: int) -> dict[str, int] | None:
        """None if the mode has no prestige."""
        return None


AnyGame = Game[Any]


def saved_value(run: Match | SavedMatch, name: str) -> object:
    """Of the mode's state in a save, which has not been checked yet."""
    state = run.state.get(run.setup.mode) if isinstance(run, SavedMatch) else None
    return state.get(name) if isinstance(state, dict) else None


def bustle_in(world: World) -> int:
    kinds = set(world.enemies.kind[world.vulnerable()].tolist())
    return _WORTH_OF_A_KIND * len(kinds) + 2 * len(world.enemies) + len(world.shots)
