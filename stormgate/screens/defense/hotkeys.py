"""What the actions of `controls.yaml` do, apart from those that steer."""

from functools import partial

from stormgate.modes.defense.commands import Overcharge, Overload, PurgeEnergy, Purify, Undo
from stormgate.screens.defense import orders
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.painter import Action


def hotkeys(session: Session) -> dict[str, Action]:
    keys, attempt = session.controls.keys, session.attempt
    return {
        "pause": session.toggle_pause,
        "call_wave": session.call_wave,
        "faster": partial(session.shift_speed, 1),
        "slower": partial(session.shift_speed, -1),
        "help": partial(session.open_dialog, Dialog.HELP),
        "codex": session.services.shell.open_codex,
        "collapse": session.toggle_panel,
        "next_conduit": partial(orders.select_next, session),
        "priority": partial(orders.aim_next, session),
        "zap": partial(orders.zap, session),
        "hammer": partial(orders.take_hammer, session),
        "undo": partial(attempt, Undo(), "undo"),
        "overload": partial(attempt, Overload(), "tool overload"),
        "purify": partial(attempt, Purify(), "purify"),
        "purge": partial(attempt, PurgeEnergy(), "purge"),
        "overcharge": partial(attempt, Overcharge(), "overcharge"),
        **{name: partial(orders.handle, session, name, f"panel {name}") for name in orders.HANDLINGS},
        **{f"tabs.{tab}": partial(session.open_tab, tab) for tab in Tab},
        **{
            f"upgrades.{stat}": partial(orders.upgrade, session, stat, f"upgrade {stat}")
            for stat in keys.upgrades
        },
        **{
            f"elements.{element}": partial(orders.attune, session, element, f"element {element}")
            for element in keys.elements
        },
    }
