"""A few seconds of real play onto a tape, for `test_recording.py`. Prints where each stretch lies."""

import json
import sys
from pathlib import Path

from direct.showbase.MessengerGlobal import messenger

from stormgate.match.bus import EventBus
from stormgate.modes.defense import commands
from stormgate.storage.settings import Volumes
from tests.audio.recorder import FULL, Recorder
from tests.defense.scenario import STURDY, UNLOCKED, Scene


def play(recorder):
    scene = (
        Scene(1, EventBus(messenger), **UNLOCKED, **STURDY).fund(energy=9000, charge=100).past_milestones()
    )
    scene.stage(wave=12).spawn(at=0.9 * scene.battle.spec.map.lines.length, hp=1e9)
    junctions = scene.board.junctions
    places = [index for index in scene.battle.junctions() if scene.battle.line_is_open(junctions[index].line)]
    places.sort(key=lambda index: junctions[index].point[0])
    recorder.settings.change(volumes=Volumes(100, 0, 100, 0, 0))
    clock = recorder.app.shell.show_match(scene.match).session.clock
    clock.paused = True
    recorder.roll(60, until=lambda: recorder.app.services.sound.ready)
    yield "before", recorder.roll(0.3)
    scene.place(places[0])
    yield "left", recorder.roll(0.5)
    scene.do(commands.Overload())
    yield "overload", recorder.roll(1)

    recorder.settings.change(volumes=FULL)
    for junction, element in zip(places[1:], ["fire", "air", "earth", "void"] * 9, strict=False):
        scene.fund(charge=100).attuned(junction, element)
    scene.wound(scene.world.enemies.id[0], 1e10)
    scene.skip().state.corruption = 100
    scene.do(commands.CallWave())
    scene.run(300)
    clock.speed, clock.paused = 10, False
    yield "overflow", recorder.roll(2.5)
    assert scene.state.in_overflow


if __name__ == "__main__":
    print(json.dumps(dict(play(Recorder(Path(sys.argv[1]))))))
