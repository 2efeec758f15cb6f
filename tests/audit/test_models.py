"""A model is refused with its cause before the loader can crash, hang or misread it."""

import json
import random

import numpy as np
import pytest

from stormgate.content.errors import ContentError
from stormgate.content.library import Library
from stormgate.render.models import load_model
from tests.audit import exports
from tests.audit.mutations import places, put
from tests.graphics.artwork import png

PRIMITIVE = ("meshes", 0, "primitives", 0)
NONSENSE = (None, -1, 0, 1, 3, 10**9, 1e39, float("nan"), 0.5, "x", [], {}, [0], 5121, "VEC4")


def load(pack, files):
    return load_model(Library([pack(files)]).find(next(iter(files))))


def changed(path, value):
    return {"models/own.gltf": json.dumps(put(exports.document(), path, value))}


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("nodes", 1, "children"), [0], "its own ancestor"),
        (("nodes", 0, "children"), [1, 1], "two parents"),
        (("scenes", 0, "nodes"), [0, 0], "lists a node twice"),
        (("nodes", 1, "scale"), [1, float("nan"), 1], "out of range"),
        (("nodes",), [{}] * 2001, "2,001 nodes, past the limit of 2,000"),
        (("textures",), [{"source": 0}] * 17, "17 textures, past the limit of 16"),
        (("accessors", 0, "count"), 5, "past the end of its data"),
        (("accessors", 3, "count"), 5, "lacks a corner"),
        (("accessors", 3, "componentType"), 5122, "names a point that the mesh lacks"),
        (("accessors", 2, "componentType"), 5123, "TEXCOORD_0 is quantized"),
        (("accessors", 0, "sparse"), {}, "without shape keys"),
        ((*PRIMITIVE, "mode"), 1, "export only faces"),
        (("extensionsRequired",), ["KHR_draco_mesh_compression"], "without compression"),
        (("buffers", 0, "uri"), "lost.bin", "'lost.bin', which is not beside it"),
        (("buffers", 0, "uri"), "my%20gate.bin", "a space or an accent in its name"),
        (("buffers", 0, "byteLength"), 10**9, "limit of 64,000,000 bytes"),
        (("images", 0, "uri"), "paint.tga", r"not a \.png or \.jpg"),
        (("scenes", 0, "nodes"), [], "has no mesh"),
    ],
)
def test_the_cause_is_named(pack, path, value, words):
    with pytest.raises(ContentError, match=rf"own\.gltf:1: .*{words}"):
        load(pack, changed(path, value))


@pytest.mark.parametrize("form", exports.FORMS)
def test_each_form_loads_at_its_size_with_its_texture(pack, form):
    model = load(pack, exports.FORMS[form])
    assert tuple(model.get_tight_bounds()[1]) == pytest.approx((1, 0.7, 0.7))
    assert [texture.get_x_size() for texture in model.find_all_textures()] == [8]


def test_a_mesh_counts_each_time_that_it_is_placed(pack):
    model = exports.document()
    model["meshes"][0]["primitives"] *= 51
    model |= {"nodes": [{"mesh": 0}] * 1000, "scenes": [{"nodes": list(range(1000))}]}
    with pytest.raises(ContentError, match="limit of 100,000 triangles"):
        load(pack, {"models/own.gltf": json.dumps(model)})


@pytest.mark.parametrize(
    ("picture", "words"),
    [(b"GIF89a..", "not a whole PNG"), (png(np.zeros((1, 4097, 4))), "4097x1 is past")],
    ids=range(2),
)
def test_a_bad_texture_is_named(pack, picture, words):
    with pytest.raises(ContentError, match=words):
        load(pack, {"models/own.glb": exports.binary(picture)})


def test_whatever_is_done_to_a_model_it_loads_or_is_refused(pack):
    chance, loaded = random.Random(1), 0
    paths = [path for path, _ in places(exports.document())]
    for _ in range(120):
        try:
            loaded += load(pack, changed(chance.choice(paths), chance.choice(NONSENSE))).get_num_children()
        except ContentError:
            continue
    assert 10 < loaded < 60
