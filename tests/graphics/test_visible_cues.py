"""Nothing is told by sound alone: the cause of every cue also changes what is drawn.

It is checked with reduced motion and no flashes, when the least is drawn and nothing else moves.
"""

import typing
from functools import partial

import numpy as np
import pytest
import yaml

from stormgate.combat.table import Floats, Ints
from stormgate.content.library import Library
from stormgate.modes.defense import commands, events
from stormgate.render.batch import Batch
from tests.defense.scenario import STILL, STURDY, UNLOCKED


def sounds(name):
    return yaml.safe_load(Library().find(f"data/sounds/{name}.yaml").read_text(encoding="utf-8"))


EVENTS = {
    kind.name: kind for kind in vars(events).values() if isinstance(kind, type) and "name" in vars(kind)
}
TABLE = sounds("defense")
NAMES = {"type": "spawn", "element": "fire", "tool": "links", "upgrade": "chain", "milestone": "first_link"}
NAMES |= {"status": "eclipsed", "corners": ((-200, 0), (-100, 0), (-150, 80)), "conduits": ()}


class Watcher:
    """A paused fight, with a Conduit and a Titan in its range, and every row that is drawn of it."""

    def __init__(self, player, drawn):
        self.player, self.scene, self._drawn = player, player.scene, drawn
        player.settings.change(reduced_motion=True, flashes=False)
        scene = self.scene.past_milestones().stage(6).fund(energy=10**6, charge=100)
        self.conduit, self.partner = scene.place(6), scene.place(5)
        self.fiery = [scene.fund(charge=100).attuned(junction, "fire") for junction in (1, 2)]
        self.enemy = scene.spawn("titan", scene.beside(6), scene.board.junctions[6].line, hp=10**4)
        player.session.clock.paused = True

    def sees(self, deed):
        """Whether the deed changes a picture that has come to rest."""
        player = self.player
        for _ in range(4):
            player.app.services.stage.advance(20)
            player.app.screen.draw(20)
            player.frames(1)
        before = dict(self._drawn)
        deed()
        player.frames(2)
        return any(rows != before.get(batch, b"") for batch, rows in self._drawn.items())

    def emit(self, kind, **chosen):
        """The event alone, with nothing behind it."""
        known = NAMES | {
            "conduit": self.conduit,
            "source": self.conduit,
            "enemy": self.enemy,
            "replaces": None,
        }
        values = {}
        for name in kind.__struct_fields__:
            hint, value = typing.get_type_hints(kind)[name], (known | chosen).get(name, 1)
            # The table's cases are text.
            value = yaml.safe_load(value) if name in chosen and hint in (int, bool) else value
            values[name] = np.array([value]) if hint in (Ints, Floats) else value
        self.scene.match.bus.emit(kind(**values))
        self.scene.match.bus.drain()


@pytest.fixture
def watcher(sit_down, monkeypatch):
    drawn, show = {}, Batch.show

    def note(batch, rows):
        drawn[batch] = rows.tobytes()
        show(batch, rows)

    monkeypatch.setattr(Batch, "show", note)
    return Watcher(sit_down(**UNLOCKED, **STILL, **STURDY), drawn)


def causes(watcher):
    """Each cue with its cause. An event is sent alone, unless its news is drawn from the state."""
    player, scene, conduit = watcher.player, watcher.scene, watcher.conduit
    from_the_state = {
        "conduit-fired": lambda: scene.until(events.ConduitsFired),
        "enemy-hit link-arc": lambda: scene.wound(watcher.enemy, 1),
        "priority-changed": lambda: scene.do(commands.SetPriority(conduit, "weakest")),
        "enemies-merged": lambda: watcher.emit(events.EnemiesMerged, type="stone"),
        "link-created": lambda: scene.link(conduit, watcher.partner),
        "link-attuned": lambda: scene.fund(charge=100).link(*watcher.fiery),
        "link-broken": lambda: scene.do(commands.RemoveLink(scene.of(events.LinkCreated)[-1].link)),
        # Each of these comes with another event, which is shown.
        "zap-fired": lambda: scene.do(commands.Zap(watcher.enemy)),
        "boss-phase-started": lambda: watcher.emit(events.EnemySpawned, type="titan"),
        "wave-complete": lambda: watcher.emit(events.WaveCompleteDamaged),
    }
    for name, rule in TABLE["events"].items():
        if name == "wave-started":
            continue
        usual = {None: rule["cue"]} if "cue" in rule else {}
        for case, cue in (usual | rule.get("cases", {})).items():
            alone = partial(watcher.emit, EVENTS[name], **({rule["by"]: case} if case else {}))
            yield cue, from_the_state.get(f"{name} {case}") or from_the_state.get(name) or alone
    session = player.session
    yield "select", lambda: session.select(conduit)
    yield "refusal", lambda: session.complain("No")
    yield "tab", session.toggle_panel
    yield "tab", session.toggle_panel
    yield "notch", lambda: session.shift_speed(1)
    yield "hover", lambda: player.move(player.control("purify"))
    yield "click", lambda: player.press(player.control("purify"))
    yield "toast", lambda: watcher.emit(events.MercyGranted)
    yield "dialog_open", player.app.shell.open_settings
    yield "dialog_close", lambda: player.key("escape")


def test_every_cue_has_something_to_see(watcher):
    unseen, tried = [], set()
    for cue, deed in causes(watcher):
        tried.add(cue)
        if not watcher.sees(deed):
            unseen.append(cue)
    assert unseen == []
    # The next test has the countdown and the wave. Thunder follows a bolt, and a slider's sample its knob.
    # The last three each come with a screen, which test_trial_screens.py and test_replay_menus.py read.
    others = {cue for cue in sounds("cues") if cue not in tried and not cue.startswith("try_")}
    assert others == {"countdown", "wave_start", "thunder", "trial_won", "star", "rewind"}


def test_the_measure_fails_an_event_that_nothing_shows(watcher):
    assert not watcher.sees(partial(watcher.emit, events.CorruptionThreshold))


def test_the_countdown_the_wave_and_the_omen_are_written_out(player):
    player.scene.place(6)
    player.scene.until(events.WaveIncoming)
    for seconds in (3, 2, 1):
        player.wait_until(partial(player.sees, f"Wave 1 incoming in {seconds}"), 3)
    player.wait_until(partial(player.sees, "4 left"), 2)
    player.scene.skip_to(26)
    player.wait_until(partial(player.sees, "The Overflow is next"), 30)
