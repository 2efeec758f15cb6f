"""A glTF model, drawn many times in one call and lit by simplepbr."""

import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import gltf
from panda3d.core import (
    DepthTestAttrib,
    Filename,
    GeomEnums,
    NodePath,
    Shader,
    Texture,
    TexturePool,
    TransparencyAttrib,
)

from stormgate.content.errors import ContentError, Mistake, Origin
from stormgate.render.batch import PREMULTIPLIED, draw_instances, never_cull
from stormgate.render.engine_log import engine_log
from stormgate.render.instances import ATTRIBUTES, NOTHING, Rows
from stormgate.render.model_soundness import require_sound_model


def load_model(file: Path) -> NodePath:
    """Its meshes alone, flattened, with z up."""
    require_sound_model(file)
    try:
        # Panda3D's own loader would leave the model lying on its side. This one prints its warnings.
        with engine_log(), redirect_stdout(io.StringIO()):
            name = Filename.from_os_specific(str(file))
            scene = NodePath(gltf.load_model(name, gltf.GltfSettings(skip_animations=True)))
    except Exception as error:  # panda3d-gltf lets whatever its parser hit escape
        reason = f"not a glTF model that can be read ({error})"
        raise ContentError([Mistake(Origin(file, 1), reason)]) from error
    model = NodePath(file.name)
    for mesh in scene.find_all_matches("**/+GeomNode"):
        copy: NodePath[Any] = model.attach_new_node(mesh.node().make_copy())
        copy.set_transform(mesh.get_net_transform())
        if copy.get_mat().get_upper_3().determinant() < 0:
            # A mirrored part would be inside out.
            for geom in copy.node().modify_geoms():
                for index in range(geom.get_num_primitives()):
                    geom.set_primitive(index, geom.get_primitive(index).reverse())
    if not model.get_num_children():
        raise ContentError([Mistake(Origin(file, 1), "the model's scene has no mesh")])
    model.flatten_strong()
    for texture in model.find_all_textures():
        # Or an edited picture beside a .gltf would never be read again.
        TexturePool.release_texture(texture)
    return model


class ModelBatch:
    """A row's placement is x, y, pixels per model unit, and angle."""

    def __init__(self, parent: NodePath, model: NodePath, shader: Shader) -> None:
        self.path = model.copy_to(parent)
        never_cull(self.path)
        self._instances = Texture("instances")
        self.path.set_shader(shader)
        self.path.set_shader_input("instances", self._instances)
        self.path.set_attrib(PREMULTIPLIED)
        self.path.set_transparency(TransparencyAttrib.M_none, 1)
        # So that it can be drawn again over the effects.
        self.path.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
        self.path.hide()
        self.rows = NOTHING

    def show(self, rows: Rows) -> None:
        if len(rows) != len(self.rows):
            texels = max(len(rows), 1) * len(ATTRIBUTES)
            self._instances.setup_buffer_texture(
                texels, Texture.T_float, Texture.F_rgba32, GeomEnums.UH_dynamic
            )
            draw_instances(self.path, len(rows))
        if len(rows):
            self._instances.set_ram_image(rows.tobytes())
        self.rows = rows
