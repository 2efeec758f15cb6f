"""The frame of a run's summary: what came of the run, the ways to look back, and the ways on."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from stormgate.screens import second_thoughts
from stormgate.screens.hud import boxes
from stormgate.screens.hud.boxes import Box
from stormgate.screens.match_session import MatchSession
from stormgate.screens.second_thoughts import SecondThoughts
from stormgate.ui import sheet
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect
from stormgate.ui.sheet import GAP, Button, Heading

_BOXED_WIDTH, _LEAST_BOX, _MOST_ACROSS = 960, 265, 3


class Occasion(StrEnum):
    PENDING = "pending"  # the field has the stage, and takes no clicks
    DEFEAT = "defeat"
    # A run whose boss was beaten stays won, however it ends.
    WON_AND_FELL = "won_and_fell"
    VICTORY = "victory"
    SO_FAR = "so_far"


class Body(NamedTuple):
    widest: float
    # For its width, and the height past which it would scroll.
    height: Callable[[float, float], float]
    paint: Callable[[Rect], None]


def boxed(painter: Painter, parts: Sequence[Box]) -> Body:
    def across(width: float) -> int:
        return min(max(int(width // _LEAST_BOX), 1), _MOST_ACROSS)

    return Body(
        _BOXED_WIDTH,
        lambda width, _: boxes.boxes_height(parts, width, across(width)),
        lambda rect: boxes.paint_boxes(painter, rect, parts, across(rect.width)),
    )


class Ending:
    def __init__(self, session: MatchSession[Any]) -> None:
        self._session, self._text = session, session.text
        self._thoughts: SecondThoughts | None = None

    def follow(self, occasion: Occasion | None) -> bool:
        """Returns whether the replay is kept, which belongs in the panel's model."""
        if occasion in (None, Occasion.PENDING, Occasion.SO_FAR):
            self._thoughts = None
        elif not self._thoughts:
            self._thoughts = SecondThoughts(self._session)
        return bool(self._thoughts and self._thoughts.kept)

    def with_caveats(self, words: Sequence[str], practice: str) -> str:
        """Those sentences, and whether the run was only practice, or was rewound."""
        match = self._session.match
        rewound = [self._text("rewind.used", count=match.rewinds)] * bool(match.rewinds)
        return " ".join([*words, *[practice] * match.practice, *rewound])

    def paint(
        self, painter: Painter, heading: Heading, detail: str, body: Body, outside: Action | None = None
    ) -> Rect:
        """Returns its foot."""
        thoughts, lead = (second_thoughts.HEIGHT + GAP) * bool(self._thoughts), painter.styles.lead

        def head_height(width: float) -> float:
            return painter.kit.height(detail, lead, width) + GAP + thoughts

        def height(width: float) -> float:
            return head_height(width) + body.height(width, sheet.tallest_body(painter) - head_height(width))

        with sheet.sheet(painter, "summary", heading, body.widest, height, outside) as (content, foot):
            head, rest = content.split_top(head_height(content.width))
            painter.paragraph(detail, head, lead, painter.colors.secondary, "centre")
            if self._thoughts:
                self._thoughts.paint(painter, head.split_bottom(thoughts)[1].moved(0, -GAP / 2))
            body.paint(rest)
        return foot

    def paint_foot(self, painter: Painter, foot: Rect, buttons: Sequence[Button], difficulty: str) -> None:
        about = self._text("summary.map", seed=self._session.match.setup.seed, difficulty=difficulty)
        sheet.paint_note(painter, sheet.paint_buttons(painter, foot, buttons), about, painter.colors.muted)

    def ways_on(self, painter: Painter, again: str) -> list[Button]:
        """The main one last. `again` labels the one that plays the same seed."""
        match, text, colors = self._session.match, self._text, painter.colors
        shell = self._session.services.shell
        title = Button("to title", text("summary.title_screen"), shell.to_title)
        if match.practice:
            # A new run from here would replace the player's own.
            return [title, Button("to replays", text("replays.title"), shell.to_replays, colors.charge)]
        return [
            title,
            Button("same map", again, partial(shell.next_run, match.setup.seed)),
            Button("new run", text("summary.new"), partial(shell.next_run, None), colors.energy),
        ]
