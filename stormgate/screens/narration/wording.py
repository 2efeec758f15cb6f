"""Puts what a panel has painted into words."""

import re
from collections.abc import Iterable

import numpy as np

from stormgate.content.text import Text
from stormgate.render import instances
from stormgate.screens.narration.agenda import sentences
from stormgate.ui.control import Caption, Control
from stormgate.ui.painter import Kit
from stormgate.ui.slot import Slot

# In heights of a capital: how far below a line its paragraph goes on.
_LEADING = 2.3
# In canvas units, from an icon's middle to the number that it stands before.
_ICON_REACH = 26
_SAME_ROW = 2
_ICON_UV = slice(instances.STATE, instances.STATE + 4)


class Wording:
    def __init__(self, text: Text, kit: Kit, icons: Iterable[str]) -> None:
        self._text = text
        self._kit = kit
        self._currencies = [name for name in icons if f"currency.{name}" in text]

    def control(self, slot: Slot, control: Control) -> str:
        """Its name, what it shows, whether it is chosen, and why it cannot be used."""
        tip = control.tip
        name = control.label or (tip.title if tip else "")
        shown = (one for one in slot.captions if _on(one, control) and not _says(name, one.text))
        rest = self.phrases(slot, shown)
        chosen = (
            ""
            if control.chosen is None
            else self._text("speech.chosen" if control.chosen else "speech.unchosen")
        )
        kind = self._text("speech.slider") if control.nudge else ""
        return sentences(name, *rest, chosen, kind, tip.warning if tip else "") or control.name

    def prose(self, slot: Slot) -> list[str]:
        """What is on no control that the focus can reach."""
        stops = [one for one in slot.controls if (one.action or one.tip) and not one.is_backdrop]
        return self.phrases(slot, (one for one in slot.captions if not any(_on(one, stop) for stop in stops)))

    def phrases(self, slot: Slot, captions: Iterable[Caption]) -> list[str]:
        """A paragraph's lines are joined again, as are a row's cells, and a price gets its currency."""
        phrases: list[str] = []
        last = None
        for caption in captions:
            if not (caption.spoken and caption.text.strip()):
                continue
            words = self._with_currency(slot, caption).replace(" → ", f" {self._text('speech.becomes')} ")
            if last and _continues(last, caption):
                phrases[-1] += f" {words}"
            elif last and abs(last.rect.centre[1] - caption.rect.centre[1]) < _SAME_ROW:
                phrases[-1] += f"{self._text('language.comma')}{words}"
            else:
                phrases.append(words)
            last = caption
        return phrases

    def _with_currency(self, slot: Slot, caption: Caption) -> str:
        """On screen, only the icon before a number says what it counts."""
        if not (caption.text.lstrip("+")[:1].isdigit() and caption.text[-1].isdigit() and slot.paints):
            return caption.text
        rows = instances.joined([paint.icons for paint in slot.paints])
        gap, level = caption.rect.x - (rows[:, 0] + rows[:, 2]) / 2, (rows[:, 1] + rows[:, 3]) / 2
        near = (
            (gap > 0) & (gap < _ICON_REACH) & (np.abs(level - caption.rect.centre[1]) < caption.rect.height)
        )
        for name in self._currencies:
            if np.isclose(rows[near, _ICON_UV], self._kit.icons.uv(name)).all(axis=1).any():
                return self._text(
                    "speech.amount", amount=caption.text, currency=self._text(f"currency.{name}")
                )
        return caption.text


def _says(name: str, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", name, re.IGNORECASE) is not None


def _on(caption: Caption, control: Control) -> bool:
    return caption.clip == control.clip and control.rect.contains(caption.rect.centre)


def _continues(line: Caption, following: Caption) -> bool:
    above, below = line.rect, following.rect
    aligned = abs(above.x - below.x) < 1 or abs(above.centre[0] - below.centre[0]) < 1
    alike = line.color == following.color and abs(above.height - below.height) < 0.01
    return aligned and alike and 0 < below.y - above.y < _LEADING * above.height
