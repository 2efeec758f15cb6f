"""The run's quests, and how far each has come."""

from typing import NamedTuple

from stormgate.modes.expedition import quests
from stormgate.modes.expedition.state import Phase
from stormgate.screens.expedition.panels.base import SettledPanel, Voice
from stormgate.screens.expedition.session import Session
from stormgate.ui.chips import Chip, paint_chips
from stormgate.ui.fitting import SQUEEZE, one_line
from stormgate.ui.painter import Painter, Tip
from stormgate.ui.plates import paint_plate_head, plate
from stormgate.ui.rect import Rect

_ROW, _HEAD, _PADDING = 24, 24, 9


class Quest(NamedTuple):
    key: str
    name: str
    # In a word or two, and in a sentence.
    aim: str
    about: str
    done: int
    goal: int

    @property
    def complete(self) -> bool:
        return self.done >= self.goal


def quests_of(voice: Voice) -> tuple[Quest, ...]:
    """The boss first."""
    state, progress = voice.state, voice.spec.progress
    about = voice.say("boss_quest_tip", wave=progress.boss_every)
    found = [
        Quest(
            "boss", voice.name("quest", "boss"), voice.say("boss_quest"), about, min(state.tally.bosses, 1), 1
        )
    ]
    for key in filter(state.quests.__contains__, progress.quests):
        (done, goal), measure = quests.progress(voice.run, key), progress.quests[key].measure
        aim, about = voice.say(f"aim.{measure}"), voice.say(f"task.{measure}", goal=goal)
        found.append(
            Quest(key, voice.name("quest", key), aim, f"{about} {voice.say('quest_pays')}", done, goal)
        )
    return tuple(found)


def paint_quest(painter: Painter, row: Rect, quest: Quest, words: str, figure: str) -> None:
    colors, styles, middle = painter.colors, painter.styles, row.centre[1] - 2
    if quest.complete:
        painter.icon("done", (row.right - 7, middle), 14, colors.success)
        room = row.width - 20
    else:
        room = row.width - 6 - painter.text(figure, (row.right, middle), styles.caption, colors.text, "right")
    words = one_line(painter.kit, words, styles.small, room * SQUEEZE)
    painter.text(
        words, (row.x, middle), styles.small, colors.success if quest.complete else colors.text, room=room
    )
    track = Rect(row.x, round(middle) + 9, row.width, 2)
    painter.box(track, colors.outline, corner=1)
    if share := painter.ease(f"quest {quest.key}", quest.done / quest.goal, painter.theme.seconds.count):
        color = colors.success if quest.complete else colors.circuit
        painter.box(track._replace(width=track.width * share), color, corner=1)


class QuestList(SettledPanel[tuple[tuple[Quest, ...], bool]]):
    """Its model is the quests, and whether they are folded into chips."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._folded = False

    def build(self) -> tuple[tuple[Quest, ...], bool] | None:
        return None if self.state.phase is Phase.DRAFT else (quests_of(self), self._folded)

    def paint(self, painter: Painter, model: tuple[tuple[Quest, ...], bool]) -> None:
        (found, folded), rect, look = model, self.session.layout.quests, self.symbol("quest")
        height = _HEAD + _ROW * len(found) + 6
        if folded or height > rect.height:
            self._paint_chip(painter, rect._replace(height=self.session.layout.recipes.height), found, folded)
            return
        rect = rect._replace(height=height)
        plate(painter, "quests", rect)
        head, rest = rect.split_top(_HEAD)
        paint_plate_head(
            painter, "quests", head, look, Tip(self.say("quests"), self.say("fold_tip")), self._fold
        )
        for quest in found:
            row, rest = rest.split_top(_ROW)
            painter.control(f"quest {quest.key}", row, tip=Tip(quest.name, quest.about))
            paint_quest(painter, row.inset(_PADDING, 0), quest, quest.aim, self._figure(quest))

    def _paint_chip(self, painter: Painter, row: Rect, found: tuple[Quest, ...], folded: bool) -> None:
        lines = (
            f"{each.aim}: {self.say('quest_done') if each.complete else self._figure(each)}" for each in found
        )
        label = self.text("hud.of", value=sum(each.complete for each in found), most=len(found))
        chip = Chip("quests", self.symbol("quest"), label, Tip(self.say("quests"), "\n".join(lines)))
        paint_chips(painter, row, [chip], self._fold if folded else None)

    def _figure(self, quest: Quest) -> str:
        return self.text("hud.of", value=quest.done, most=quest.goal)

    def _fold(self) -> None:
        self._folded = not self._folded
        self.forget()
