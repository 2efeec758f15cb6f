"""Makes an entity's batch in the form that its spec names: a shaded quad, a picture or a model."""

from enum import IntEnum

from panda3d.core import NodePath

from stormgate.render.batch import Batch, Body
from stormgate.render.models import ModelBatch
from stormgate.render.portraits import Sitting
from stormgate.render.specs import BodySpec, FlareSpec, Layer
from stormgate.render.stage import LAYERS, Stage

PICTURE_SHADERS = "sprite.vert", "bodies/picture.frag"
MODEL_SHADERS = "model.vert", "model.frag"
PORTRAIT_SHADERS = "portrait.vert", "bodies/portrait.frag"
FIGURE_SHADERS = "portrait.vert", "bodies/figure.frag"
TURNTABLE_SHADERS = "portrait.vert", "bodies/turntable.frag"

_CREATURE_LEAN = 1.15
# Depth that each layer's models have to themselves, within the camera's range.
_LAYER_DEPTH = 80.0


class Role(IntEnum):
    """What a picture or a model makes of a row's state. `shaders/bodies/role.glsl` is the other half."""

    THING = 0
    # The first value runs from 0, asleep or fallen, to 1.
    WAKEFUL = 1
    CREATURE = 2


def make_body(stage: Stage, parent: NodePath, layer: Layer, spec: BodySpec, role: Role) -> Body:
    if spec.shader and isinstance(spec, FlareSpec) and spec.pieces:
        return Batch(parent, stage.shaders.get("pieces.vert", spec.shader), spec.pieces)
    if spec.shader:
        return Batch(parent, stage.shaders.get("sprite.vert", spec.shader))
    body: Body
    creature = role is Role.CREATURE
    lean = _CREATURE_LEAN * creature if spec.lean is None else spec.lean
    if spec.texture:
        picture = stage.artwork.picture(spec.asset)
        sides = picture.get_x_size(), picture.get_y_size()
        reach = sides[0] / max(sides), sides[1] / max(sides)
        body = Batch(parent, stage.shaders.get(*PICTURE_SHADERS))
        body.path.set_shader_inputs(picture=picture, picture_reach=reach, tinting=spec.tint)
    elif spec.poses:
        shaders = FIGURE_SHADERS if creature else TURNTABLE_SHADERS if spec.poses > 1 else PORTRAIT_SHADERS
        body = Batch(parent, stage.shaders.get(*shaders))
        sitting = Sitting(spec.asset, spec.size, lean, spec.stride, spec.poses, int(role), creature)
        stage.portraits.show(body.path, stage.artwork.model(spec.asset), sitting)
    else:
        stage.needs_depth = True
        body = ModelBatch(parent, stage.artwork.model(spec.asset), stage.shaders.get(*MODEL_SHADERS))
        body.path.set_shader_inputs(
            lean=lean,
            stride=spec.stride,
            elevation=(LAYERS.index(layer) - len(LAYERS) // 2 + creature / 2) * _LAYER_DEPTH,
        )
    body.path.set_shader_input("role", int(role))
    return body
