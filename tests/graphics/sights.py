"""Walks through every menu, for checks that must hold on all of them."""

from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.menus.host import Option, Question

# A window and an interface scale for each shape of canvas.
CANVASES = {
    "75%": ((1280, 720), 75),
    "100%": ((1280, 720), 100),
    "125%": ((1280, 720), 125),
    "150%": ((1280, 720), 150),
    "175%": ((1280, 720), 175),
    "200%": ((1280, 720), 200),
    "ultrawide at 200%": ((3840, 1080), 200),
    "portrait at 200%": ((1080, 1920), 200),
    "small": ((800, 600), 100),
}


def menus(player, codex_pages=None):
    """Yields the name of each while it is up. It starts in a run and ends on the title."""
    shell, services = player.app.shell, player.app.services

    def press(name):
        (control,) = (control for control in services.interface.reachable if control.name == name)
        control.action()
        player.frames(1)
        return name

    shell.open_pause()
    player.frames(1)
    yield "pause"
    yield press("pause restart")
    press("no")
    yield press("pause settings")
    for page in ("accessibility", "sound", "saves"):
        yield press(f"page {page}")
    yield press("hard reset")
    press("no")
    yield press("controls")
    press("close controls")
    yield press("packs")
    press("close packs")
    press("close settings")
    press("pause codex")
    for section in defense_codex(services, {}):
        press(f"codex {section.key}")
        for page in section.pages[:codex_pages]:
            yield press(f"page {page.key}")
    press("close codex")
    press("pause title")
    player.frames(1)
    yield "title"
    yield press("title new run")
    yield press("map typed")
    yield press("begin")
    shell.ask(Question("Long", "A cause can quote a whole file. " * 60, Option("Close")))
    player.frames(1)
    yield "long message"
