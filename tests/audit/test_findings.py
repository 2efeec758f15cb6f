"""Mistakes that only show when files are read together."""

from functools import partial

import pytest

from stormgate.audit import rules, strays, wording
from stormgate.audit.defense import maps
from stormgate.audit.findings import data_mistakes, gathered
from stormgate.audit.idle_entries import idle_entries
from stormgate.audit.programs import shader_mistakes
from stormgate.content import safety
from stormgate.content.errors import ContentError, mistakes_of
from stormgate.content.library import Library, built_in_root

GOLEM = {
    "data/defense/combat.yaml": "enemies: {golem: {speed: 30, radius: 9}}",
    "data/defense/waves.yaml": "enemies: {golem: {hp: 9, reward: 1, gate_damage: 1}}",
}


@pytest.fixture
def said(pack):
    """`said(step, files)` gives what that step finds in a pack of those files."""

    def find(step, files, read_first=False):
        library = Library([pack(files)])
        if read_first:
            data_mistakes(library)
        return [mistake.message for mistake in gathered(library, lambda: step(library))]

    return find


@pytest.mark.parametrize(
    ("combat", "words"),
    [
        ("enemies: {titan: {brood: {count: 50, at_health: [.9,.8,.7,.6,.5,.4,.3,.2,.1,.05]}}}", None),
        ("enemies: {titan: {brood: {count: 50, at_health: [.9,.8,.7,.6,.5,.4,.3,.2,.1,.05,0]}}}", "500"),
        ("enemies: {titan: {brood: {kind: titan, count: 1, at_health: [0.5]}}}", "never end"),
        ("enemies: {titan: {brood: {kind: titan, at_health: []}}}", None),
        ("enemies: {titan: {speed: 0.5}}", "hold its wave up for ever"),
        ("statuses: {marked: {damage_taken: 10, max_stacks: 5}}", None),
        ("statuses: {marked: {damage_taken: 10, max_stacks: 7}}", "damage_taken is more than 1,000,000x"),
    ],
)
def test_nothing_may_multiply_or_dawdle_without_end(said, combat, words):
    found = said(partial(rules.combat_mistakes, file="defense/combat"), {"data/defense/combat.yaml": combat})
    assert [words in message for message in found] == ([True] if words else [])


def test_numbers_that_leave_no_room_for_a_map_are_a_mistake(said):
    [message] = said(
        lambda library: maps.map_mistakes(library, 3), {"data/defense/map.yaml": "lines: {length: 9}"}
    )
    assert message.startswith("on seed 1, no map fits")


def test_a_new_enemy_may_have_an_icon_and_words_and_a_new_effect_a_user(said):
    files = GOLEM | {
        "data/look/icons.yaml": "golem: {discs: [[12, 12, 6]]}\ngolme: {}",
        "data/look/defense.yaml": "effects: {thud: {shake: 1}}\nenemies: {titan: {death: thud}}",
        "data/text/en/golem.yaml": "enemy: {golem: Golem, gargoyle: Gargoyle}",
    }
    [idle] = said(idle_entries, files, read_first=True)
    assert idle.startswith("nothing is called 'golme'")
    [unused] = said(wording.text_mistakes, files)
    assert unused.startswith("the English text has no key 'enemy.gargoyle'")


def test_a_file_that_a_broken_look_names_is_no_stray(said):
    files = {
        "data/look/defense.yaml": "gate: {model: {model: mine.glb}",
        "models/mine.glb": "",
        "models/e.glb": "",
    }
    assert len(said(strays.stray_files, files, read_first=True)) == 1


def test_a_uniform_of_the_wrong_type_is_found_at_its_line(pack):
    shader = "#version 330\n\nuniform vec2 time;\nout vec4 light;\nvoid main() { light = time.xyxy; }\n"
    library = Library([pack({"shaders/world/shadow.frag": shader})])
    [(origin, message)] = shader_mistakes(library, None, thorough=True)
    assert (origin.line, message) == (3, "the game gives the uniform 'time' as a float, not a vec2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_uniform_may_follow_a_byte_order_mark(pack, encoding):
    folder = pack({"shaders/own.glsl": "uniform float time;\r\n".encode(encoding)})
    assert strays.unsafe_files(Library([folder])) == []


@pytest.mark.parametrize(
    "line", ["uniform float a, b;", "struct S {float a;}; uniform S s;", "uniform\nfloat a;"]
)
def test_a_uniform_cannot_be_declared_where_it_would_be_overlooked(pack, line):
    shader = f"/* A uniform\n grey. */\nuniform float time;  // uniform, too\n{line}\n"
    with pytest.raises(ContentError, match=r"own\.frag:4: declare each uniform on a line of its own"):
        Library([pack({"shaders/own.frag": shader})]).find("shaders/own.frag")


def test_any_of_the_games_own_shaders_may_be_copied_into_a_pack():
    root = built_in_root()
    shaders = [root / "shaders" / name for name in Library().files("shaders")]
    assert len(shaders) > 50
    assert mistakes_of(*(partial(safety.vet, file, root) for file in shaders)) == []


@pytest.mark.parametrize(
    ("sprite", "file", "words"),
    [
        ("{model: duck.png}", "models/duck.png", "'model' takes no such file; did you mean 'texture'?"),
        ("{picture: duck.png}", "models/duck.png", "did you mean 'texture'?"),
        ("duck.png", "models/duck.png", "did you mean {texture: duck.png}?"),
        ("{texture: Duck.PNG}", "models/Duck.PNG", "must end in small letters"),
        ("{texture: duck.png}", "textures/duck.png", "in models/; move it there from"),
        pytest.param(
            f"{{texture: {'long ' * 60}.png}}", "models/duck.png", "there is no .png", id="too long"
        ),
    ],
)
def test_a_picture_that_is_named_or_kept_wrongly_is_pointed_out(said, sprite, file, words):
    files = {"data/look/defense.yaml": f"enemies: {{spawn: {{sprite: {sprite}}}}}", file: ""}
    (message,) = said(data_mistakes, files)
    assert words in message


def test_a_pack_inside_a_pack_is_pointed_out(said):
    (message,) = said(strays.stray_files, {"models/readme.md": "", "inner/data/look/stage.yaml": ""}, True)
    assert "move its 'data' up a level" in message
