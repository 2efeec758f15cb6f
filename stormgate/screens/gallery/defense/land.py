"""The ground, the Ley Lines, their junctions and rifts, and the landmarks."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath

from msgspec.structs import replace

from stormgate.modes.defense import commands, events
from stormgate.modes.defense.progress_specs import LEY_LINE_EXPANSION
from stormgate.modes.defense.state import ENERGY, Phase
from stormgate.render.batch import Batch
from stormgate.render.scene import SPRITE, Scene
from stormgate.screens.defense.field.look import LandmarkLook
from stormgate.screens.defense.field.scenery import raise_landmarks
from stormgate.screens.defense.targets import Kind
from stormgate.screens.gallery.defense.boards import BESIDE, MIDDLE, RIFT, SEED, row
from stormgate.screens.gallery.defense.cast import Cast, Script
from stormgate.screens.gallery.defense.curator import Curator
from stormgate.screens.gallery.defense.pickups import point_at
from stormgate.screens.gallery.exhibit import Exhibit

_GROUND = "world/terrain.frag world/paint.frag world/surface.frag world/ground.frag world/veil.frag"


def land_exhibits(curator: Curator) -> Iterator[Exhibit]:
    exhibit = curator.exhibit
    yield exhibit("land/map", _map, 12, "land", sites=None, shaders=_GROUND)
    yield exhibit("land/ground", _ground, 12, "", stage_keys="suns ambient bloom", shaders=_GROUND)
    keys = "land.ley_line land.fissure land.channel land.sweeps.wave land.sweep"
    yield exhibit("land/ley-line", _ley_line, 6, keys, shaders="ribbon.vert")
    yield exhibit("land/rift", _rift, 6, "land.rift")
    keys = "land.junction* junctions_through_effects"
    yield exhibit("land/junction", _junction, 6, keys, sites=row(2, 50))
    keys = "effects.raised effects.sunk land.rising* land.junction"
    yield exhibit("land/expansion", _expansion, 4.5, keys, sites=None, weather=False)
    keys = "land.tear* effects.tearing effects.line_* land.dormant* land.waking*"
    yield exhibit("land/branch", _branch, 9, keys, sites=None)
    for index, look in enumerate(curator.look.land.landmarks):
        stem = PurePosixPath(look.shader).stem
        script, values = partial(_landmark, look), {"landmark": curator.plainly(stem)}
        yield exhibit(
            f"land/{stem}", script, 12, f"land.landmarks.{index}", wording="landmark", values=values
        )


def _map(cast: Cast) -> Script:
    cast.frame((0, 0), cast.spec.map.width * 1.5, cast.spec.map.height * 1.1)
    cast.reach(max(line.wakes_on_wave for line in cast.board.lines))
    cast.pose(1)
    yield 0


def _ground(cast: Cast) -> Script:
    cast.frame((MIDDLE + 130, 150), 420)
    cast.pose(1)
    yield 0


def _ley_line(cast: Cast) -> Script:
    cast.frame((MIDDLE, 0), 220)
    cast.pose(1)
    yield 3.5
    cast.say("wave_complete")
    cast.emit(events.WaveComplete(1, 0))


def _rift(cast: Cast) -> Script:
    cast.frame((RIFT + 10, 0), 180, 150)
    cast.pose(1)
    yield 3
    cast.say("imminent")
    cast.state.phase = Phase.COUNTDOWN


def _junction(cast: Cast) -> Script:
    cast.frame((MIDDLE, BESIDE - 14), 130)
    cast.say("affordable")
    cast.pose(1)
    yield 2
    cast.say("pointed")
    point_at(cast, Kind.JUNCTION, 0, 0, commands.PlaceConduit(0))
    yield 2
    cast.say("too_dear")
    cast.session.aim, cast.state.balances[ENERGY] = None, 0


def _expansion(cast: Cast) -> Script:
    first = next((each for each in cast.board.junctions if each.expansion == 1), cast.board.junctions[0])
    cast.frame(first.point, 220)
    cast.reach(cast.board.lines[first.line].wakes_on_wave)
    yield 0.6
    cast.do(commands.BuyPerk(LEY_LINE_EXPANSION))
    cast.pose(0.25)
    yield 2
    cast.say("undone")
    cast.do(commands.Undo())


def _branch(cast: Cast) -> Script:
    index, line = max(enumerate(cast.board.lines), key=lambda pair: pair[1].shown_on_wave)
    x, y = zip(*line.own_path, strict=True)
    cast.frame(((min(x) + max(x)) / 2, (min(y) + max(y)) / 2), max(x) - min(x) + 180, max(y) - min(y) + 180)
    cast.reach(max(line.shown_on_wave - 2, 0))
    yield 0.6
    cast.reach(line.shown_on_wave - 1)
    cast.emit(events.LineRevealed(index))
    cast.pose(0.9)
    yield 3
    cast.say("dormant")
    yield 2
    cast.say("awake")
    cast.reach(line.wakes_on_wave - 1)
    cast.emit(events.LineOpened(index))


class _Survey(Scene):
    """A dry run, to learn where the field will put a landmark."""

    last: Batch

    def carving(self, fragment: str, vertex: str = SPRITE) -> Batch:
        self.last = super().carving(fragment, vertex)
        return self.last


def _landmark(landmark: LandmarkLook, cast: Cast) -> Script:
    look, alone = cast.session.look, (replace(landmark, count=1),)
    cast.session.look = replace(look, land=replace(look.land, landmarks=alone))
    survey = _Survey(cast.session.services.stage, SEED)
    raise_landmarks(survey, cast.battle, alone, SEED)
    survey.close()
    for x, y in survey.last.rows[:1, :2].tolist():
        cast.frame((x, y), landmark.size * 2.3, landmark.size * 2.3)
    cast.pose(1)
    yield 0
