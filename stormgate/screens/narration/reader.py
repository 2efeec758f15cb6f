"""Follows the interface as a screen reader would: what opens, what changes in it, and where the focus is."""

from collections.abc import Callable
from typing import NamedTuple

from stormgate.screens.narration.agenda import Agenda, Rank, sentences
from stormgate.screens.narration.wording import Wording
from stormgate.ui.interface import Interface
from stormgate.ui.slot import Slot

# Seconds for which a change must hold, since a dialog takes its focus late and a number counts up.
_SETTLING = 0.12


class _View(NamedTuple):
    page: object  # the dialog or the screen
    prose: tuple[str, ...] = ()
    focus: str | None = None
    words: str = ""
    chosen: bool | None = None
    help: str = ""


class InterfaceReader:
    def __init__(self, interface: Interface, wording: Wording, agenda: Agenda) -> None:
        self._interface = interface
        self._wording = wording
        self._agenda = agenda
        self._told = self._seen = _View(None)
        self._seen_at = 0.0
        self._path: list[object] = []
        self._looked_at: list[object] = []

    @property
    def dialog(self) -> Slot | None:
        """The topmost menu, or panel with a backdrop."""
        reachable = self._interface.reachable
        for slot in reversed(self._interface.slots):
            if slot.controls is reachable or slot.is_modal:
                return slot
        return None

    @property
    def settling(self) -> bool:
        """Whether something has opened that is yet to be told."""
        return self._seen.page is not self._told.page

    def repeat(self) -> None:
        self._told, self._path = _View(None), []

    def update(self, screen: object, summary: Callable[[], str] | None, restless: bool) -> None:
        """A `summary` stands for the screen's own words. While `restless`, controls change by themselves."""
        self._look(screen, has_summary=summary is not None)
        seen, told = self._seen, self._told
        moved = seen.page is told.page and seen.focus != told.focus
        if seen == told or not (moved or self._agenda.now - self._seen_at >= _SETTLING):
            return
        said = f"{seen.words} {seen.help}"
        self._told, fresh = seen, [one for one in seen.prose if one not in told.prose and one not in said]
        if seen.page is not told.page:
            returned = self._enter(seen.page)
            prose = seen.prose[:1] if returned else seen.prose
            opening = summary() if summary and seen.page is screen else sentences(*prose)
            self._say(opening, seen.words, "" if returned else seen.help)
        elif moved:
            self._say(seen.words, seen.help, *fresh)
        elif seen.words != told.words and (seen.chosen != told.chosen or not restless):
            self._say(seen.words, *fresh)
        else:
            self._say(*fresh)

    def _enter(self, page: object) -> bool:
        """Returns whether the player has come back to it, from something that was opened over it."""
        returned = page in self._path
        self._path = [*(self._path[: self._path.index(page)] if returned else self._path), page]
        return returned

    def _say(self, *parts: str) -> None:
        self._agenda.post("interface", sentences(*parts), Rank.ANSWER)

    def _look(self, screen: object, has_summary: bool) -> None:
        interface, dialog = self._interface, self.dialog
        control, page = interface.focus.control, dialog.panel if dialog else screen
        owner = next((slot for slot in reversed(interface.slots) if control in slot.controls), None)
        # A slot has new lists only when it has been painted again.
        sources = [page, control, owner and owner.captions, dialog and dialog.captions]
        if list(map(id, sources)) == list(map(id, self._looked_at)):
            return
        self._looked_at = sources
        if dialog:
            prose = tuple(self._wording.prose(dialog))
        else:
            prose = (
                self._seen.prose if page is self._seen.page else () if has_summary else self._screen_prose()
            )
        view = _View(page, prose)
        if control and owner:
            words, tip = self._wording.control(owner, control), control.tip
            view = _View(page, prose, control.name, words, control.chosen, tip.body if tip else "")
        if view != self._seen:
            # One that never settles, as a countdown, must not keep the rest from being told.
            self._seen_at = (
                self._seen_at if self._seen != self._told and page is self._seen.page else self._agenda.now
            )
            self._seen = view

    def _screen_prose(self) -> tuple[str, ...]:
        """The marks that lie over every screen have no controls, and come last."""
        slots = list(self._interface.slots)
        while slots and not slots[-1].controls:
            slots.pop()
        return tuple(phrase for slot in slots for phrase in self._wording.prose(slot))
