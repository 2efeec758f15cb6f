"""A confirmation, or a message with one button."""

from functools import partial

from stormgate.screens.menus.host import Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui import widgets
from stormgate.ui.painter import Action, Painter
from stormgate.ui.rect import Rect

_WIDTH, _PADDING, _BUTTON = 540, 28, 190


class QuestionBox(Menu[bool]):
    def __init__(self, services: Services, question: Question, close: Action) -> None:
        super().__init__(services, close)
        self._question = question

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        question, colors, styles = self._question, painter.colors, painter.styles
        accent = colors.danger if question.grave else colors.charge
        height = painter.kit.height(question.body, styles.lead, _WIDTH - 2 * _PADDING)
        body = widgets.dialog(painter, "question", (_WIDTH, height + 156), accent).inset(_PADDING)
        painter.icon("warning" if question.grave else "done", (body.x + 11, body.y + 8), 22, accent)
        painter.text(question.title, (body.x + 32, body.y + 8), styles.heading, accent, room=body.width - 32)
        painter.paragraph(question.body, body.moved(0, 34), styles.lead, colors.text)
        yes = Rect(body.right - _BUTTON, body.bottom - 42, _BUTTON, 42)
        if no := question.no:
            widgets.button(painter, "no", yes.moved(-_BUTTON - 12), no.label, partial(self._answer, no))
            widgets.main_button(painter, "yes", yes, question.yes.label, self.accept, accent)
        else:
            widgets.button(painter, "yes", yes, question.yes.label, self.accept)

    def accept(self) -> None:
        self._answer(self._question.yes)

    def _answer(self, option: Option) -> None:
        self.close()
        if option.action:
            option.action()
