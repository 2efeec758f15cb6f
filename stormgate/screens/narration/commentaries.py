"""Each mode's commentary on a match that is played. None is imported before its screen is."""

from collections.abc import Callable
from typing import Any

from stormgate.screens.narration.agenda import Agenda
from stormgate.screens.narration.commentary import Commentary
from stormgate.screens.narration.wording import Wording


def _defense(screen: Any, wording: Wording, agenda: Agenda) -> Commentary:
    from stormgate.screens.narration.defense import DefenseCommentary

    return DefenseCommentary(screen, wording, agenda)


def _expedition(screen: Any, _: Wording, agenda: Agenda) -> Commentary:
    from stormgate.screens.narration.expedition import ExpeditionCommentary

    return ExpeditionCommentary(screen, agenda)


def _bastion(screen: Any, _: Wording, agenda: Agenda) -> Commentary:
    from stormgate.screens.narration.bastion import BastionCommentary

    return BastionCommentary(screen, agenda)


COMMENTARIES: dict[str, Callable[[Any, Wording, Agenda], Commentary]] = {
    "defense": _defense,
    "expedition": _expedition,
    "bastion": _bastion,
}
