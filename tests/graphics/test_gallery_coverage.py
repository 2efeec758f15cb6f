"""Every entry of the look file and every shader of the field is on show somewhere, and really drawn there."""

from collections import defaultdict
from unittest import mock

import pytest

from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.render.effects import Effects
from stormgate.render.scene import Scene
from stormgate.render.specs import BodySpec, EffectSpec, SpriteSpec, StageSpec, entries_of, parts_of
from stormgate.screens.bastion.field import fight_look as siege
from stormgate.screens.bastion.field.board_look import BOARD_LOOK, BoardLook
from stormgate.screens.defense.field.hammer_look import HammerLook
from stormgate.screens.defense.field.look import DefenseLook
from stormgate.screens.defense.field.network_look import NetworkLook
from stormgate.screens.expedition.field.fight_look import FIGHT_LOOK, FightLook
from stormgate.screens.expedition.field.land_look import LAND_LOOK, LandLook
from stormgate.screens.expedition.field.structures_look import WORKS_LOOK, WorksLook
from stormgate.screens.gallery.catalogue import all_pages
from stormgate.screens.gallery.sources import files_of
from tests.graphics.visitor import Visitor, shaders_drawn

LIBRARY = Library()
LOOKS = {"look/defense": DefenseLook, "look/network": NetworkLook, "look/hammer": HammerLook}
LOOKS |= {LAND_LOOK: LandLook, WORKS_LOOK: WorksLook, FIGHT_LOOK: FightLook}
LOOKS |= {BOARD_LOOK: BoardLook, siege.FIGHT_LOOK: siege.FightLook}
EXHIBITS = [exhibit for page in all_pages(LIBRARY, Text(LIBRARY)) for exhibit in page.exhibits]
STEP = 0.25


def keys_of(exhibit, file):
    own = (entry for entry in exhibit.entries if entry.file == file)
    return {key for entry in own for key, _ in entries_of(entry.value, entry.key)}


@pytest.fixture(scope="module")
def played(desk):
    """By exhibit: the files that it draws with and the effects that it plays, until all it lists is seen."""
    seen, bodies, playing = defaultdict(set), {}, [None]
    real_play, real_body = Effects.play, Scene.body

    def play(self, effect, x, *arguments, **options):
        if getattr(x, "size", 1):
            seen[playing[0]].add(effect)
        real_play(self, effect, x, *arguments, **options)

    def body(self, layer, spec, *arguments, **options):
        made = real_body(self, layer, spec, *arguments, **options)
        bodies[made] = spec.asset
        return made

    visitor = Visitor(desk)
    with mock.patch.object(Effects, "play", play), mock.patch.object(Scene, "body", body):
        for exhibit in EXHIBITS:
            bodies.clear()
            playing[0] = exhibit.name
            visitor.playback.show(exhibit)
            listed = {
                *files_of(exhibit),
                *parts_of(tuple(each.value for each in exhibit.entries), EffectSpec),
            }
            while visitor.playback.elapsed + STEP < exhibit.seconds and not listed <= seen[exhibit.name]:
                visitor.playback.update(STEP)
                desk.app.services.stage.finish_frame()
                seen[exhibit.name] |= {asset for made, asset in bodies.items() if len(made.rows)}
                seen[exhibit.name] |= {f"shaders/{name}" for name in shaders_drawn(desk.app.services.stage)}
    desk.tidy()
    return seen


@pytest.mark.parametrize(("file", "kind"), [*LOOKS.items(), ("look/stage", StageSpec)])
def test_every_entry_of_a_look_file_belongs_to_an_exhibit(file, kind):
    listed = {key for exhibit in EXHIBITS for key in keys_of(exhibit, file)}
    values = [
        key for key, value in entries_of(LIBRARY.spec(file, kind)) if isinstance(value, str | float | int)
    ]
    assert [key for key in values if key not in listed] == []


@pytest.mark.parametrize(
    ("file", "least"),
    [
        ("look/defense", 100),
        ("look/network", 35),
        ("look/hammer", 10),
        (BOARD_LOOK, 12),
        (siege.FIGHT_LOOK, 50),
        (LAND_LOOK, 15),
        (WORKS_LOOK, 30),
        (FIGHT_LOOK, 60),
    ],
)
def test_every_body_and_effect_is_really_drawn_by_an_exhibit_that_lists_it(played, file, least):
    shown = defaultdict(set)
    for exhibit in EXHIBITS:
        for key in keys_of(exhibit, file):
            shown[key] |= played[exhibit.name]
    wanted = {
        key: f"shaders/{part.shader}" if isinstance(part, SpriteSpec) else getattr(part, "asset", part)
        for key, part in entries_of(LIBRARY.spec(file, LOOKS[file]))
        if isinstance(part, BodySpec | SpriteSpec | EffectSpec)
    }
    assert len(wanted) > least
    assert [key for key, part in wanted.items() if part not in shown[key]] == []


def test_every_shader_of_the_field_is_drawn_by_an_exhibit_that_lists_it(played):
    shown = {name for exhibit in EXHIBITS for name in played[exhibit.name].intersection(files_of(exhibit))}
    drawn = set().union(*played.values())
    # The last four draw only forms that a pack gives: a picture, its gauges, a model without poses, and none.
    elsewhere = ("ui/", "cards/", "post/")
    elsewhere += "bodies/picture.frag", "bodies/gauges.frag", "model.frag", "nothing.frag"
    files = [name for name in LIBRARY.files("shaders") if not name.startswith(elsewhere)]
    assert [name for name in files if name.endswith(".frag") and f"shaders/{name}" not in shown] == []
    assert [name for name in files if name.endswith(".vert") and f"shaders/{name}" not in drawn] == []
    assert [name for name in LIBRARY.names("models", "*.glb") if f"models/{name}" not in shown] == []


def test_no_exhibit_lists_a_file_that_is_not_there_or_shows_a_key_for_words():
    files = {f"{folder}/{name}" for folder in ("shaders", "models") for name in LIBRARY.files(folder)}
    for exhibit in EXHIBITS:
        assert exhibit.entries, exhibit.name
        assert set(files_of(exhibit)) <= files, exhibit.name
        assert not any(mark in exhibit.title + exhibit.about for mark in ("exhibit.", "{")), exhibit.name
