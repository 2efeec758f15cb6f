"""What the actions of `controls.yaml` do, apart from those that steer."""

from functools import partial

from stormgate.screens.expedition import orders
from stormgate.screens.expedition.session import Dialog, Session
from stormgate.screens.turn_controls import SPEED_ACTIONS
from stormgate.ui.painter import Action

DIALOGS = {"deck": Dialog.DECK, "recipes": Dialog.RECIPES, "help": Dialog.HELP}
# They help with a choice, so they work while one is up.
OVER_A_CHOICE = ("undo", "peek", "codex", *DIALOGS)


def hotkeys(session: Session) -> dict[str, Action]:
    speeds = zip(SPEED_ACTIONS, session.speeds, strict=False)
    return {
        "previous_card": partial(orders.step_card, session, -1),
        "next_card": partial(orders.step_card, session, 1),
        "hold": partial(orders.hold, session),
        "redraw": session.redraw,
        "undo": session.undo,
        "end_turn": session.end_turn,
        "pause": session.toggle_pause,
        "faster": partial(session.shift_speed, 1),
        "slower": partial(session.shift_speed, -1),
        "peek": session.toggle_peek,
        "inspector": session.toggle_inspector,
        "codex": session.services.shell.open_codex,
        **{action: partial(session.set_speed, speed) for action, speed in speeds},
        **{action: partial(session.open_dialog, dialog) for action, dialog in DIALOGS.items()},
    }
