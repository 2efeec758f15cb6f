"""All there is to know of a Trial before playing it, as a column that the menu and the briefing share."""

from collections.abc import Callable, Sequence
from functools import partial

from stormgate.content.text import Text
from stormgate.modes.defense.trials import words
from stormgate.modes.defense.trials.conditions import Standing, State
from stormgate.modes.defense.trials.trial import Trial
from stormgate.screens.defense.describe import tool_icon
from stormgate.screens.defense.trials.stars import paint_star
from stormgate.ui.fitting import one_line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.rect import Rect

_LABEL, _AFTER_PART, _INDENT, _ROW_GAP = 20, 9, 24, 4
_CHIP, _CHIP_GAP, _CHIP_TRIM = 24, 5, 34


def lesson_of(trial: Trial, text: Text) -> str:
    """Empty for a pack's Trial that names none."""
    teaches = words.teaches(trial, text)
    return teaches and text("trials.teaches", what=teaches)


class Dossier:
    """Laid out for one width. It is measured before it is painted, since its frame may have to scroll."""

    def __init__(
        self, painter: Painter, text: Text, trial: Trial, width: float, stars: Sequence[Standing], live: bool
    ) -> None:
        """Only `live` stars show how far they have come."""
        self._painter, self._text, self._width = painter, text, width
        self._rows: list[tuple[float, Callable[[Rect], object]]] = []
        self._label("goal")
        self._prose(words.goal(trial, text))
        self._label("stars")
        for star in stars:
            self._star(star, words.progress(star, text) if live else "")
        if advice := words.advice(trial, text):
            self._label("advice")
            self._prose(advice)
        self._label("tools")
        tools = [(tool_icon(tool), words.tool(tool, text)) for tool in trial.tools]
        if tools:
            self._chips(tools, foes=False)
        else:
            self._prose(text("trials.no_tools"))
        self._label("enemies")
        self._chips([(kind, text(f"enemy.{kind}")) for kind in trial.enemies], foes=True)

    @property
    def height(self) -> float:
        return sum(height for height, _ in self._rows) - _CHIP_GAP

    def paint(self, rect: Rect) -> None:
        for height, paint in self._rows:
            row, rect = rect.split_top(height)
            paint(row._replace(width=self._width))

    def _label(self, key: str) -> None:
        painter, air = self._painter, _AFTER_PART * bool(self._rows)

        def paint(row: Rect) -> None:
            at = row.x, row.y + air + 8
            painter.text(self._text(f"trials.{key}"), at, painter.styles.label, painter.colors.charge)

        self._rows.append((_LABEL + air, paint))

    def _prose(self, prose: str) -> None:
        painter, style = self._painter, self._painter.styles.body
        paint = partial(painter.paragraph, prose, style=style, color=painter.colors.text)
        self._rows.append((painter.kit.height(prose, style, self._width), paint))

    def _star(self, star: Standing, progress: str) -> None:
        painter, styles, wanted = (
            self._painter,
            self._painter.styles,
            words.condition(star.condition, self._text),
        )
        room = self._width - _INDENT - (painter.kit.width(progress, styles.strong) + 10 if progress else 0)

        def paint(row: Rect) -> None:
            paint_star(painter, (row.x + 8, row.y + 9), 17, star.state)
            ink = painter.colors.muted if star.state is State.FAILED else painter.colors.text
            painter.paragraph(wanted, Rect(row.x + _INDENT, row.y, room, 0), styles.body, ink)
            if progress:
                painter.text(progress, (row.right, row.y + 9), styles.strong, ink, "right")

        self._rows.append((painter.kit.height(wanted, styles.body, room) + _ROW_GAP, paint))

    def _chips(self, chips: Sequence[tuple[str, str]], foes: bool) -> None:
        """Each is an icon and a label."""
        lines: list[list[tuple[str, str, Rect]]] = []
        for icon, label in chips:
            width = min(
                round(self._painter.kit.width(label, self._painter.styles.small)) + _CHIP_TRIM, self._width
            )
            left = lines[-1][-1][2].right + _CHIP_GAP if lines else self._width
            if left + width > self._width:
                lines.append([])
                left = 0
            lines[-1].append((icon, label, Rect(left, 0, width, _CHIP)))
        self._rows += [(_CHIP + _CHIP_GAP, partial(self._paint_chips, line, foes)) for line in lines]

    def _paint_chips(self, line: Sequence[tuple[str, str, Rect]], foes: bool, row: Rect) -> None:
        painter, colors = self._painter, self._painter.colors
        for icon, label, place in line:
            chip, about = place.moved(row.x, row.y), f"about.{icon}"
            # A tip also makes it a stop for the focus, by which keys and a pad scroll down to it.
            if foes:
                painter.control(
                    f"meet {icon}", chip, tip=Tip(label, self._text(about) * (about in self._text))
                )
            painter.box(chip, colors.raised, corner=_CHIP / 2)
            color = colors.corruption if foes else painter.theme.color(icon, colors.energy)
            painter.icon(icon, (chip.x + 14, chip.centre[1]), 14, color)
            room = chip.width - _CHIP_TRIM + 2
            name = one_line(painter.kit, label, painter.styles.small, room)
            painter.text(name, (chip.x + 25, chip.centre[1]), painter.styles.small, colors.text)
