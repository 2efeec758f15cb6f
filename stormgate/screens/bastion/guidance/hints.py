"""What the bubble says, what it points at, and what it keeps clear of."""

import math
from functools import partial, reduce

from stormgate.content.spec import Point
from stormgate.screens.bastion import describe, glance
from stormgate.screens.bastion.guidance.lessons import FOE
from stormgate.screens.bastion.guidance.teacher import Teacher
from stormgate.screens.bastion.session import Session
from stormgate.screens.hint_bubble import Shown, TurnBubble
from stormgate.screens.tutor import Hint
from stormgate.ui.rect import Rect

# In cells: the top of the sky, where a wave shows its next flurry.
_TELEGRAPH_ROWS = 2.5
# These may lie over the market, which is next to their subject and can wait.
_BEFORE_THE_MARKET = ("boon", "draft")


class HintBubble(TurnBubble):
    _gaps = (14, 40, 80, 130, 190, 260)

    def __init__(self, session: Session, teacher: Teacher) -> None:
        super().__init__(session, teacher)
        self._session, self._teacher = session, teacher
        self._revealed: object = None
        # The hint, and the controls that have turned up under its bubble. It makes way once for each.
        self._ousted: tuple[str, frozenset[str]] = "", frozenset()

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
        passive = session.holding or (session.running and not session.held)
        overlaps = session.hint_rect.overlaps
        under = frozenset(each.name for each in session.services.interface.controls if overlaps(each.rect))
        self._ousted = key, under | self._ousted[1] if self._ousted[0] == key else frozenset()
        basis = layout, self._ousted
        if outlined := self._outline(hint.name, aim.controls):
            return Shown(key, outlined, False, passive, (basis, outlined))
        # Without cells it is about the board as a whole, or its control is folded away.
        subject = reduce(Rect.joined, map(layout.cell_rect, aim.cells)) if aim.cells else layout.board
        return Shown(key, subject, True, passive, basis)

    def _anchor(self, subject: Rect, rect: Rect) -> tuple[Point, float]:
        """At the nearest of the cells, which need not fill the box round them. With none there is no line."""
        cells = (self._session.layout.cell_rect(cell).nearest(rect.centre) for cell in self._session.hinted)
        return min(cells, key=partial(math.dist, rect.centre), default=rect.centre), 0.0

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

    def _clearings(self) -> list[Rect]:
        return [self._session.layout.board.inset(4)]

    def _needed(self) -> list[Rect]:
        session, layout, run = self._session, self._session.layout, self._session.run
        shown, busy = self._controls(), session.fighting or session.hand or session.hinted
        if self._teacher.lesson and self._teacher.lesson.name in _BEFORE_THE_MARKET:
            shown = {name: rect for name, rect in shown.items() if not name.startswith("market")}
        buttons = [
            shown[each.name]
            for each in session.services.interface.controls
            if each.action and each.name in shown
        ]
        cells = [layout.cell_rect(cell) for cell in (*run.network.owners, *glance.struck(run))]
        columns = {
            *(glance.falling if session.fighting else glance.coming)(run),
            *(each for each, _ in session.hinted),
        }
        sky = [
            layout.cell_rect((each, 0))._replace(y=layout.sky.y, height=layout.sky.height) for each in columns
        ]
        if session.fighting:
            # The Gate's band is where a lifted piece has its tag.
            sky += [layout.sky._replace(height=_TELEGRAPH_ROWS * layout.cell), layout.gate]
        return [*shown.values(), *buttons, *[layout.board] * (3 if busy else 0), *cells * 3, *sky * 2]
