"""The ways into a replay and out of it, and back in time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stormgate.combat.units import TICK_RATE
from stormgate.match.match import PRACTICE, Match
from stormgate.match.playback import Playback
from stormgate.match.replay import BadReplay
from stormgate.match.rewind import RewindPoint, rewind_points
from stormgate.match.saved import BadSave
from stormgate.screens.games import game_of
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Option, Question
from stormgate.screens.mode_text import ModeText
from stormgate.screens.notice import brief
from stormgate.screens.replays.pause import ReplayPause
from stormgate.screens.replays.rewind_mark import RewindMark
from stormgate.screens.replays.rewind_menu import RewindMenu
from stormgate.screens.replays.shelf_menu import ShelfMenu
from stormgate.screens.replays.shelf_row import row_name
from stormgate.screens.replays.viewer import Viewer
from stormgate.ui import numbers

if TYPE_CHECKING:
    from stormgate.screens.flow import Flow


class ReplayFlow:
    def __init__(self, flow: "Flow") -> None:
        self._flow = flow
        self.mark = RewindMark(flow.services.stage)
        flow.services.interface.mark(self.mark)
        self.viewer: Viewer | None = None

    def forget(self) -> None:
        """The screen has been cleared."""
        self.mark.hide()
        self.viewer = None

    def update(self) -> None:
        # It lies over everything, and would hide a dialog's words.
        if self.mark.showing and any(each.is_backdrop for each in self._flow.services.interface.controls):
            self.mark.hide()
        if (viewer := self.viewer) and (fault := viewer.projector.fault):
            viewer.projector.fault = None
            self._refuse(self._flow.services.text("replays.cannot_go_on"), fault)

    # Watching

    def open_list(self) -> None:
        self._flow.open(partial(ShelfMenu, self._flow.services, self._flow, self.watch))

    def open_pause(self) -> None:
        if viewer := self.viewer:
            self._flow.open(partial(ReplayPause, self._flow.services, self._flow, viewer.deck))

    def watch(self, path: Path, left: Match | None = None) -> None:
        """Leaving it leads back to the match that was `left` for it, or else to the list."""

        def change() -> None:
            services = self._flow.services
            self._flow.save()
            try:
                self.show(services.saves.replays.open(services.library, path), left, path)
            except BadReplay as fault:
                self._refuse(services.text("replays.cannot_play"), fault)

        self._flow.after_frame(change)

    def show(self, playback: Playback[Any], left: Match | None = None, path: Path | None = None) -> None:
        """At once. Raises BadReplay, and then leaves the screen as it was."""
        match = playback.restore(playback.first_tick)
        leave = partial(self._flow.after_frame, partial(self._leave, left, path))
        take_over = partial(self._ask_to_take_over, left)
        game = game_of(playback.mode.name)
        self._flow.choose_game(game.name)
        self.viewer = self._flow.show(
            lambda services: game.viewer_class()(services, playback, match, take_over, leave)
        )

    def _leave(self, left: Match | None, path: Path | None) -> None:
        flow = self._flow
        if left:
            flow.return_to(left)
            return
        flow.show_title()
        self.open_list()
        if path:
            interface, row = flow.services.interface, f"watch {row_name(path)}"
            interface.update()
            interface.reveal(row)
            interface.focus.name = None if flow.services.input.device == "mouse" else row

    # The replay of the match on screen

    def watch_own(self) -> None:
        if match := self._flow.match:
            self.watch(self._path_of(match), match)

    def is_own_kept(self) -> bool:
        self._flow.save()
        match = self._flow.match
        return bool(match and self._flow.services.saves.replays.is_kept(self._path_of(match)))

    def keep_own(self, kept: bool) -> None:
        self._flow.save()
        if match := self._flow.match:
            self._flow.services.saves.replays.set_kept(self._path_of(match), kept)

    def _path_of(self, match: Match) -> Path:
        return self._flow.services.saves.replays.path_of(match.replay)

    # Going back

    def rewind_points(self) -> list[RewindPoint]:
        services, match = self._flow.services, self._flow.match
        return rewind_points(services.saves.record(services.library, match)) if match else []

    def open_rewind(self) -> None:
        if (match := self._flow.match) and (points := self.rewind_points()):
            self._flow.open(
                partial(RewindMenu, self._flow.services, match, points, partial(self._rewind, match))
            )

    def _rewind(self, match: Match, point: RewindPoint) -> None:
        services = self._flow.services
        text = ModeText(services.text, match.setup.mode)
        words = text("rewind.landed_overflow" if point.overflow else "rewind.landed", wave=point.wave)
        recording = services.saves.record(services.library, match)
        self._go_back(partial(services.saves.rewind, recording, point), words, text("rewind.failed"))

    def _ask_to_take_over(self, left: Match | None) -> None:
        if not (viewer := self.viewer):
            return
        services, playback, tick = self._flow.services, viewer.projector.playback, viewer.projector.position
        text, run = ModeText(services.text, playback.mode.name), services.saves.run_of(playback)
        time = numbers.clock(tick / TICK_RATE)
        replaced = None if run else services.saves.run(PRACTICE)
        if run:
            parts = [text("take_over.own_practice" if run.practice else "take_over.own")]
        else:
            parts = [
                text("take_over.practice"),
                *[text("take_over.or_rewind")] * bool(left and not left.practice),
            ]
            parts += [text("take_over.replaces", run=runs.heading(services, replaced))] if replaced else []
        if viewer.projector.ended and playback.replay.about.outcome:
            parts.append(text("take_over.at_end"))
        take = partial(services.saves.take_over, playback, tick)
        act = partial(self._go_back, take, text("rewind.landed_at", time=time), text("take_over.failed"))
        yes = Option(text("replay.take_over" if run else "take_over.practice_yes"), act)
        title, no = text("take_over.title", time=time), Option(text("question.cancel"))
        self._flow.ask(Question(title, "\n\n".join(parts), yes, no, grave=bool(run or replaced)))

    def _go_back(self, make: Callable[[], Any], words: str, failure: str) -> None:
        def change() -> None:
            self._flow.save()
            try:
                match = make()
            except (BadReplay, BadSave) as fault:
                self._refuse(failure, fault)
                return
            self._flow.show_prepared(match)
            self.mark.show(words)
            self._flow.services.sound.play("rewind")

        self._flow.after_frame(change)

    def _refuse(self, title: str, fault: BadReplay | BadSave) -> None:
        text = self._flow.services.text
        body = text("replays.cause", cause=brief(fault.cause))
        self._flow.ask(Question(title, body, Option(text("settings.dismiss")), grave=True))
