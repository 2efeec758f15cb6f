"""Walks through every menu, for checks that must hold on all of them."""

from functools import partial

from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.menus.host import Option, Question
from tests.graphics.reels import go_to, shelve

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


def _press(player, name):
    (control,) = (control for control in player.app.services.interface.reachable if control.name == name)
    control.action()
    player.frames(1)
    return name


def menus(player, codex_pages=None):
    """Yields the name of each while it is up. It starts in a run and ends on the title."""
    shell, services = player.app.shell, player.app.services
    press = partial(_press, player)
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
    yield press("title trials")
    player.key("escape")
    yield press("title replays")
    press("close replays")
    yield press("title new run")
    yield press("map typed")
    yield press("begin")
    shell.ask(Question("Long", "A cause can quote a whole file. " * 60, Option("Close")))
    player.frames(1)
    yield "long message"


def replay_screens(player):
    """The same for the list, the viewer, practice and Rewind. It starts on the title, with no replays."""
    press, shell = partial(_press, player), player.app.shell
    yield press("title replays") + ", empty"
    press("close replays")
    shelve(player, "lost")
    shelve(player, "a name that goes on and on " * 5, lambda data: b"no replay")
    yield press("title replays")
    yield press("delete lost")
    press("no")
    press("watch lost")
    go_to(player, 1)
    player.session.selected_id = next(iter(player.match.battle.state.conduits))
    player.frames(1)
    yield "viewer"
    yield press("open menu")
    press("pause resume")
    go_to(player, player.app.screen.projector.timeline.last)
    yield "end of the replay"
    yield press("take over")
    yield press("yes")
    press("open menu")
    yield "pause in practice"
    yield press("pause rewind")
    press("close rewind")
    press("pause resume")
    player.match.step()
    player.session.skip_climax()
    player.frames(1)
    yield "summary of practice"
    shell.start_trial("first-light")
    player.frames(1)
    shell.start_run(1, "storm")
    player.frames(1)
    shell.to_title()
    player.frames(2)
    yield "title with a run and a Trial"
