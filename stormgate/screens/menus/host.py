"""What the menus may ask of the game, beyond what a screen may."""

from typing import NamedTuple, Protocol

from stormgate.screens.screen import Shell
from stormgate.ui.painter import Action


class Option(NamedTuple):
    label: str
    action: Action | None = None


class Question(NamedTuple):
    """With no `no`, it only tells. Escape takes neither action."""

    title: str
    body: str
    yes: Option
    no: Option | None = None
    # Something will be lost, or has gone wrong.
    grave: bool = False


class Host(Shell, Protocol):
    def ask(self, question: Question) -> None: ...

    def choose_game(self, mode: str) -> None:
        """The title and its menus are about that one from now on."""

    def open_new_run(self) -> None: ...

    def open_trials(self) -> None: ...

    def open_replays(self) -> None: ...

    def open_packs(self) -> None: ...

    def use_packs(self, chosen: tuple[str, ...]) -> None:
        """Keeps the match on screen, and shows the title under those packs."""

    def open_help(self) -> None: ...

    def start_run(self, seed: int | None, difficulty: str) -> None: ...

    def continue_run(self, slot: str | None = None) -> None:
        """The chosen game's run, unless another slot is named."""

    def continue_trial(self) -> None: ...

    def save(self) -> None:
        """Keeps the match on screen, if there is one."""

    def start_over(self, news: Question) -> None:
        """The save has been replaced. Drops the match on screen unsaved, and tells the news on the title."""

    def quit(self) -> None: ...
