"""What the actions of `controls.yaml` do, apart from those that steer."""

from functools import partial

from stormgate.screens.expedition import orders
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.turn_steering import common_hotkeys
from stormgate.ui.painter import Action

DIALOGS = {"deck": Dialog.DECK, "recipes": Dialog.RECIPES, "help": Dialog.HELP}
# They help with a choice, so they work while one is up.
OVER_A_CHOICE = ("undo", "peek", "codex", *DIALOGS)


def hotkeys(session: Session) -> dict[str, Action]:
    return common_hotkeys(session, DIALOGS) | {
        "previous_card": partial(orders.step_card, session, -1),
        "next_card": partial(orders.step_card, session, 1),
        "hold": partial(orders.hold, session),
        "redraw": session.redraw,
        "undo": session.undo,
        "end_turn": session.end_turn,
        "peek": session.toggle_peek,
        "inspector": session.toggle_inspector,
    }
