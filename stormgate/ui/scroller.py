"""Moves whatever scrolls: by the wheel, a key, a drag on its bar, or to keep up with the focus."""

from collections.abc import Callable, Iterator

from stormgate.content.spec import Point
from stormgate.ui import scrolling
from stormgate.ui.control import Control, Region
from stormgate.ui.slot import Slot

_NOTCH = 56
# Of the viewport, so that a line or two stays in sight.
_PAGE = 0.8


class Scroller:
    def __init__(self, slots: Callable[[], list[Slot]]) -> None:
        """`slots` gives those within reach, back to front."""
        self._slots = slots

    def wheel(self, notches: int, mouse: Point | None, across: bool) -> bool:
        for slot, region in self._regions():
            if mouse and region.viewport.inset(-scrolling.GUTTER).contains(mouse):
                self._move(slot, region, _axis(region, across), notches * _NOTCH)
                return True
        return False

    def page(self, steps: float, focused: str | None, across: bool) -> bool:
        """The region that holds the focus, or else the topmost."""
        regions = sorted(self._regions(), key=lambda found: focused not in found[1].controls)
        for slot, region in regions[:1]:
            axis = _axis(region, across)
            self._move(slot, region, axis, steps * _PAGE * region.viewport[axis + 2])
        return bool(regions)

    def drag(self, held: str, mouse: Point) -> None:
        for slot, region in self._regions():
            for axis in (0, 1):
                if held == scrolling.bar_name(region, axis):
                    slot.scroll(region, scrolling.dragged(region, axis, mouse))

    def reveal(self, control: Control) -> None:
        for slot in self._slots():
            slot.reveal(control)

    def _move(self, slot: Slot, region: Region, axis: int, distance: float) -> None:
        offset = slot.motion.offsets.get(region.name, region.offset)
        slot.scroll(region, scrolling.moved(region, offset, axis, distance))

    def _regions(self) -> Iterator[tuple[Slot, Region]]:
        """Front to back, as far as a dialog's backdrop."""
        for slot in reversed(self._slots()):
            yield from ((slot, region) for region in slot.regions)
            if any(control.is_backdrop for control in slot.controls):
                return


def _axis(region: Region, across: bool) -> int:
    """The one that is asked for, unless the region scrolls only the other way."""
    return 0 if region.reach[0] and (across or not region.reach[1]) else 1
