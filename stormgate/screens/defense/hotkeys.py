"""Binds the keys of `controls.yaml` to what they do."""

from functools import partial

from stormgate.modes.defense.commands import Overcharge, Overload, PurgeEnergy, Purify, Undo
from stormgate.screens.defense import orders
from stormgate.screens.defense.session import Dialog, Session
from stormgate.screens.defense.tabs import Tab
from stormgate.ui.painter import Action


def hotkeys(session: Session, cancel: Action) -> dict[str, Action]:
    keys, attempt = session.controls.keys, session.attempt
    bindings: list[tuple[tuple[str, ...], Action]] = [
        (keys.pause, session.toggle_pause),
        (keys.call_wave, session.call_wave),
        (keys.faster, partial(session.shift_speed, 1)),
        (keys.slower, partial(session.shift_speed, -1)),
        (keys.cancel, cancel),
        (keys.help, partial(session.open_dialog, Dialog.HELP)),
        (keys.codex, session.services.shell.open_codex),
        (keys.collapse, session.toggle_panel),
        (keys.next_conduit, partial(orders.select_next, session)),
        (keys.priority, partial(orders.aim_next, session)),
        (keys.undo, partial(attempt, Undo(), "undo")),
        (keys.overload, partial(attempt, Overload(), "tool overload")),
        (keys.purify, partial(attempt, Purify(), "purify")),
        (keys.purge, partial(attempt, PurgeEnergy(), "purge")),
        (keys.overcharge, partial(attempt, Overcharge(), "overcharge")),
    ]
    bindings += [
        (getattr(keys, name), partial(orders.handle, session, name, f"panel {name}"))
        for name in orders.HANDLINGS
    ]
    bindings += [(keys.tabs.get(tab, ()), partial(session.open_tab, tab)) for tab in Tab]
    bindings += [
        (names, partial(orders.upgrade, session, stat, f"upgrade {stat}"))
        for stat, names in keys.upgrades.items()
    ]
    bindings += [
        (names, partial(orders.attune, session, element, f"element {element}"))
        for element, names in keys.elements.items()
    ]
    return {key: action for names, action in bindings for key in names}
