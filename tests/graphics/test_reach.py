"""Every control that does anything can be reached with the four directions, which is all that a pad has."""

import pytest

from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.defense.zones import Zone, Zones
from tests.graphics.mouseless import WAYS


def out_of_reach(player, move, starts):
    """Tries every way from every control that it comes to."""
    interface = player.app.services.interface
    focus, reached, fresh = interface.focus, set(starts), list(starts)
    while fresh:
        name = fresh.pop()
        for way in WAYS.values():
            focus.name = name
            if not (focus.control.nudge and way[0]):
                move(way)
            if focus.name and focus.name not in reached:
                reached.add(focus.name)
                fresh.append(focus.name)
    focus.name = None
    controls = interface.reachable
    top = max((place + 1 for place, control in enumerate(controls) if control.is_backdrop), default=0)
    acting = {control.name for control in controls[top:] if control.action or control.nudge}
    assert acting
    return acting - reached


def out_of_reach_in_a_menu(player):
    player.frames(2)
    focus = player.app.services.interface.focus
    return out_of_reach(player, focus.move, [focus.stops()[0].name])


@pytest.mark.parametrize("scale", [100, 200])
def test_in_a_run(sit_down, scale):
    player = sit_down()
    player.settings.change(interface_scale=scale, reduced_motion=True, hints_seen=())
    session, focus = player.session, player.app.services.interface.focus
    conduit = player.scene.skip_to(26).fund(energy=900, resonance=50).place(2)
    session.toggle_pause()
    zones = Zones(session, player.app.screen.guide)
    for tab in (*Tab, None):
        session.selected_id = None if tab is Tab.UPGRADES else conduit
        session.open_tab(tab) if tab else session.toggle_panel()
        player.frames(2)
        zones.enter(Zone.PANEL)
        assert out_of_reach(player, lambda way: zones.move(focus.control, way, True), [focus.name]) == set()
    for dialog in (Dialog.HELP, Dialog.SUMMARY, Dialog.PRESTIGE):
        session.open_dialog(dialog)
        assert out_of_reach_in_a_menu(player) == set()


@pytest.mark.parametrize("scale", [100, 200])
def test_in_the_menus(start, scale):
    player = start("defense")
    shell = player.app.shell
    player.settings.change(interface_scale=scale, reduced_motion=True)
    shell.open_pause()
    assert out_of_reach_in_a_menu(player) == set()
    shell.show_title()
    assert out_of_reach_in_a_menu(player) == set()
    for opens in (shell.open_new_run, shell.open_controls, shell.open_packs, shell.open_settings):
        opens()
        assert out_of_reach_in_a_menu(player) == set()
    pages = [
        control for control in player.app.services.interface.reachable if control.name.startswith("page ")
    ]
    assert len(pages) > 2
    for page in pages:
        page.action()
        assert out_of_reach_in_a_menu(player) == set()
