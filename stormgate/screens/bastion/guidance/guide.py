"""All that leads the player through a Bastion: the prompts, the hints and the help."""

from typing import Any

from stormgate.screens.bastion.guidance.hints import HintBubble
from stormgate.screens.bastion.guidance.how_to_play import HowToPlay
from stormgate.screens.bastion.guidance.strip import PromptStrip
from stormgate.screens.bastion.guidance.teacher import Teacher
from stormgate.screens.bastion.session import Session
from stormgate.ui.panel import Panel


class Guide(Teacher):
    """The lists are layers of the screen."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.standing: list[Panel[Any]] = [PromptStrip(session)]
        self.hints: list[Panel[Any]] = [HintBubble(session, self)]
        self.dialogs: list[Panel[Any]] = [HowToPlay(session)]
