"""Where the panels go in the two columns. Nothing that can be clicked moves in the course of a phase."""

from typing import NamedTuple

from stormgate.screens.bastion.session import Session
from stormgate.ui.measure import remembered
from stormgate.ui.rect import Rect

LEAST_ROW = 32

_LOW_COLUMN = 440
# Each is for a tall column, then a low one.
_GAP, _HEAD, _PADDING = (6, 3), (32, 24), (8, 4)
_TELEGRAPH, _CHIPS, _TRAY, _BUTTON, _METER = (108, 52), (26, 22), (96, 46), (58, 36), (44, 26)
_TALLEST_CARD, _CARD_SHARE, _TALLEST_SYNERGIES = 204, 0.62, 240
_TALLEST_DRAFT, _TALLEST_ROW, _MARKET_SHARE, _TILES, _LEAST_TILE = 290, 52, 0.52, 52, 32


class Places(NamedTuple):
    low: bool
    gap: int
    # Of a plate.
    head: int
    padding: int
    # On the left, from the top. In a wave the telegraph goes over to the right, and the synergies move up.
    telegraph: Rect
    synergies: Rect
    boons: Rect
    tray: Rect
    # On the right in a break. The draft's place holds a boon's choice before it, and the pieces' tally after.
    draft: Rect
    market: Rect
    # The stalls that stand side by side. With 1 they are a list.
    stalls_across: int
    # The wave's call, and then the Overload.
    button: Rect
    meter: Rect


@remembered
def places(session: Session) -> Places:
    left, right = session.layout.left, session.layout.right
    low = left.height < _LOW_COLUMN
    gap, head, padding = _GAP[low], _HEAD[low], _PADDING[low]
    telegraph, tray = left.split_top(_TELEGRAPH[low])[0], left.split_bottom(_TRAY[low])[1]
    boons = Rect(left.x, tray.y - gap - _CHIPS[low], left.width, _CHIPS[low])
    between = boons.y - telegraph.bottom - 3 * gap
    spare = 0 if low else between - min(_TALLEST_CARD, int(between * _CARD_SHARE))
    synergies = left._replace(
        y=telegraph.bottom + gap, height=min(max(spare, _CHIPS[low]), _TALLEST_SYNERGIES)
    )

    button = right.split_bottom(_BUTTON[low])[1]
    meter = Rect(right.x, button.y - gap - _METER[low], right.width, _METER[low])
    room = right.height - (0 if session.watching else button.height + gap)
    stalls = max(session.run.spec.progress.stalls, 1)
    row = min(int((room * _MARKET_SHARE - head - padding) / stalls), _TALLEST_ROW)
    across = 1
    if row < LEAST_ROW + gap // 2:
        row, across = _TILES, stalls if right.width / stalls >= _LEAST_TILE else -(-stalls // 2)
    height = head + row * -(-stalls // across) + padding
    draft = right._replace(height=min(room - height - gap, _TALLEST_DRAFT))
    market = right._replace(y=draft.bottom + gap, height=height)
    return Places(
        low, gap, head, padding, telegraph, synergies, boons, tray, draft, market, across, button, meter
    )
