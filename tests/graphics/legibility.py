"""Finds text that does not fit, or cannot be read against what lies behind it.

assert overflows(player) == []
assert faint_text(player) == []
"""

from itertools import combinations

import numpy as np

from stormgate.ui.rect import Rect
from tests.graphics.player import luminance

LEAST_SIZE, LEAST_CONTRAST = 0.85, 4.5
# Canvas units by which rounding may carry text over an edge.
_SLACK, _ROUNDING = 1, 1e-3
# Per cent of the pixels behind a caption that may be worse: a spark or an edge does not hide a word.
_STRAYS = 5
_BOX = 4


def overflows(player):
    """What is wrong with the text in reach, as sentences."""
    canvas, faults = player.app.services.interface.canvas, []
    for slot in uncovered(player):
        captions = [caption for caption in slot.captions if caption.text.strip() and caption.opacity > 0.5]
        frames = [(control.rect, control.clip) for control in slot.controls] + _bordered_boxes(slot)
        for caption in captions:
            faults += [f"{caption.text!r} {fault}" for fault in _faults(caption, frames, slot, canvas)]
        shown = [
            (caption.text, rect) for caption in captions if (rect := _shown(caption)).width * rect.height
        ]
        for (one, here), (other, there) in combinations(shown, 2):
            if here.overlaps(there):
                faults.append(f"{one!r} overlaps {other!r}")
        for control in slot.controls:
            if not control.clip and not _holds(canvas, control.rect):
                faults.append(f"the control {control.name!r} leaves the canvas")
    return faults


def faint_text(player):
    """Measures each caption against the pixels of the same frame drawn without its lettering."""
    interface = player.app.services.interface
    player.frames(1)
    player.app.services.stage.finish_frame()
    lettering = [batch.path for batch in interface.layers.batches[3::4] if not batch.path.is_hidden()]
    for path in lettering:
        path.hide()
    for batch in interface.layers.drawings:
        batch.path.set_shader_input("inked", 0.0)
    try:
        bare = player.redraw()
    finally:
        for path in lettering:
            path.show()
        for batch in interface.layers.drawings:
            batch.path.set_shader_input("inked", 1.0)
    scale, faults = bare.shape[1] / interface.canvas.width, []
    slots = uncovered(player)
    for place, slot in enumerate(slots):
        covers = [_seen(*box) for later in slots[place + 1 :] for box in _bordered_boxes(later, filled=True)]
        for caption in slot.captions:
            rect = _shown(caption)
            area = np.s_[
                max(round(rect.y * scale), 0) : round(rect.bottom * scale),
                max(round(rect.x * scale), 0) : round(rect.right * scale),
            ]
            drawn = caption.text.strip() and caption.opacity and bare[area].size
            if drawn and not any(cover.overlaps(rect) for cover in covers):
                behind = bare[area].reshape(-1, 3)
                ink = np.array(caption.color) * 255 * caption.opacity + behind * (1 - caption.opacity)
                if (ratio := np.percentile(contrast(ink, behind), _STRAYS)) < LEAST_CONTRAST:
                    faults.append(f"{caption.text!r} has a contrast of {ratio:.1f}")
    return faults


def contrast(one, other):
    """The ratio of WCAG 2, between colours of 0 to 255."""
    one, other = luminance(one) + 0.05, luminance(other) + 0.05
    return np.maximum(one / other, other / one)


def uncovered(player):
    """The panels from the topmost dialog on."""
    slots = player.app.services.interface.slots
    dialogs = [
        place
        for place, slot in enumerate(slots)
        if any(control.is_backdrop and control.name != "menu backdrop" for control in slot.controls)
    ]
    return slots[max(dialogs, default=0) :]


def _faults(caption, frames, slot, canvas):
    if caption.shrunk < LEAST_SIZE:
        yield f"is shrunk to {caption.shrunk:.0%}"
    if caption.lowest is not None and caption.rect.bottom > caption.lowest + _SLACK:
        yield "ends a paragraph that is too tall"
    if not _holds(_scrolled_over(slot, caption) or canvas, caption.rect):
        yield "cannot be brought into view"
    core = caption.rect.inset(min(_SLACK, caption.rect.width / 2), _SLACK)
    for frame, clip in frames:
        if clip == caption.clip and frame.overlaps(core) and not _holds(frame, caption.rect):
            yield f"crosses the edge of {frame}"
            break


def _scrolled_over(slot, caption):
    """All that the caption's viewport can show."""
    for region in slot.regions:
        if caption.clip and caption.clip.overlaps(region.viewport):
            (x, y), (across, down), clip = region.offset, region.reach, caption.clip
            return Rect(clip.x - x, clip.y - y, clip.width + across, clip.height + down)
    return None


def _bordered_boxes(slot, filled=False):
    return [
        (Rect(row[0], row[1], row[2] - row[0], row[3] - row[1]), paint.clip)
        for paint in slot.paints
        for row in paint.shapes.tolist()
        if row[15] == _BOX and row[11] > 0.5 and (row[7] > 0.5 or not filled)
    ]


def _holds(frame, rect):
    outer = frame.inset(-_SLACK - _ROUNDING)
    return outer.contains((rect.x, rect.y)) and outer.contains((rect.right, rect.bottom))


def _shown(caption):
    return _seen(caption.rect, caption.clip)


def _seen(rect, clip):
    return rect.within(clip) if clip else rect
