"""A confirmation, or a message with one button."""

from functools import partial

from stormgate.screens.menus.host import Option, Question
from stormgate.screens.menus.menu import Menu
from stormgate.screens.screen import Services
from stormgate.ui import dialogs, widgets
from stormgate.ui.painter import Action, Painter

_BUTTON = 190


class QuestionBox(Menu[bool]):
    def __init__(self, services: Services, question: Question, close: Action) -> None:
        super().__init__(services, close)
        self._question = question
        self.first_focus = "no" if question.grave and question.no else "yes"

    def model(self) -> bool:
        return True

    def paint(self, painter: Painter, model: bool) -> None:
        question, colors = self._question, painter.colors
        icon = "warning" if question.grave else "help" if question.no else "done"
        accent = colors.danger if question.grave else colors.charge
        foot = dialogs.message(painter, "question", icon, question.title, question.body, accent)
        rest, yes = foot.split_right(dialogs.button_width(painter, question.yes.label, _BUTTON))
        agree = partial(self._answer, question.yes)
        if no := question.no:
            place = rest.moved(-12).split_right(dialogs.button_width(painter, no.label, _BUTTON))[1]
            widgets.button(painter, "no", place, no.label, partial(self._answer, no))
            widgets.main_button(painter, "yes", yes, question.yes.label, agree, accent)
        else:
            widgets.button(painter, "yes", yes, question.yes.label, agree)

    def accept(self) -> None:
        """Enter pressed twice must lose nothing, so on a grave choice it only brings the focus."""
        if self._question.grave and self._question.no:
            self.services.interface.focus.name = self.first_focus
        else:
            self._answer(self._question.yes)

    def _answer(self, option: Option) -> None:
        self.close()
        if option.action:
            option.action()
