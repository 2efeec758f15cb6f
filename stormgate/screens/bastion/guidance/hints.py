"""What the bubble says, what it points at, and what it keeps clear of."""

from functools import reduce

from stormgate.screens.bastion import describe
from stormgate.screens.bastion.guidance import outlook
from stormgate.screens.bastion.guidance.lessons import FOE
from stormgate.screens.bastion.guidance.teacher import Teacher
from stormgate.screens.bastion.session import Session
from stormgate.screens.hint_bubble import Shown, TurnBubble
from stormgate.screens.tutor import Hint
from stormgate.ui.rect import Rect

# In cells: the top of the sky, where the coming wave is shown.
_TELEGRAPH_ROWS = 2.5


class HintBubble(TurnBubble):
    _gaps = (14, 40, 80, 130, 190, 260)

    def __init__(self, session: Session, teacher: Teacher) -> None:
        super().__init__(session, teacher)
        self._session, self._teacher = session, teacher
        self._revealed: object = None

    def words(self, key: str) -> str:
        text, spec = self._session.text, self._session.run.spec
        if key.startswith(FOE):
            foe = describe.enemy(text, spec, key.removeprefix(FOE))
            return text("bastion.hint.foe", name=foe.name, rule=foe.lines[0], counter=foe.gist)
        return text(f"bastion.hint.{key}", **self._keys(), gold=spec.progress.skip_gold)

    def _shown(self, hint: Hint) -> Shown | None:
        session, layout, aim = self._session, self._session.layout, self._teacher.aim
        if aim is None or session.interrupted:
            return None
        key = f"{hint.name}_aim" if aim.aiming else hint.name
        # A wave has no click to spare, unless it is being held.
        passive = bool(session.hand or session.mutation or (session.running and not session.held))
        if outlined := self._outline(hint.name, aim.controls):
            return Shown(key, outlined, False, passive, (layout, outlined))
        if aim.cells:
            return Shown(key, reduce(Rect.joined, map(layout.cell_rect, aim.cells)), True, passive, layout)
        # It is about the board as a whole, or its control is folded away.
        return Shown(key, layout.board, True, passive, layout)

    def _outline(self, lesson: str, names: tuple[str, ...]) -> Rect | None:
        """Round all of those of a kind, or else round the first that there is."""
        controls = self._controls() if names else {}
        found = [name for name in names if name in controls]
        if not found:
            return None
        # Once, so that the player can scroll away again.
        if self._revealed != (subject := (lesson, found[0], self._session.layout)):
            self._revealed = subject
            self._session.services.interface.reveal(found[0])
        alike = found if found[0][-1].isdigit() else found[:1]
        showing = [controls[name] for name in alike if controls[name].height]
        return reduce(Rect.joined, showing) if showing else None

    @property
    def _bounds(self) -> Rect:
        layout = self._session.layout
        return layout.field.split_bottom(layout.strip.height)[0].inset(4)

    def _needed(self) -> list[Rect]:
        session, layout, run = self._session, self._session.layout, self._session.run
        controls = [each for each in session.services.interface.controls if each.name != "hint"]
        shown = self._controls()
        panels = [shown[each.name] for each in controls]
        buttons = [shown[each.name] for each in controls if each.action]
        cells = [layout.cell_rect(cell) for cell in (*run.network.owners, *outlook.struck(run))]
        if session.fighting:
            lanes = [layout.cell_rect((column, 0)) for column in outlook.falling(run)]
            sky = [lane._replace(y=layout.sky.y, height=layout.sky.height) for lane in lanes]
        else:
            sky = [layout.sky._replace(height=_TELEGRAPH_ROWS * layout.cell)]
        return [*panels, *buttons, *[layout.board] * 3, *cells * 3, *sky * 2]
