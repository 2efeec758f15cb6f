"""A glTF model, drawn many times in one call and lit by simplepbr."""

from pathlib import Path

import gltf
from panda3d.core import Filename, GeomEnums, NodePath, Shader, Texture

from stormgate.content.errors import UserError
from stormgate.render.batch import draw_instances, never_cull
from stormgate.render.instances import ATTRIBUTES, Rows


def _load(file: Path) -> NodePath:
    # Panda3D's own loader would leave the model lying on its side.
    try:
        return NodePath(gltf.load_model(Filename.from_os_specific(str(file))))
    except Exception as error:  # panda3d-gltf lets whatever its parser hit escape
        raise UserError(f"{file}: not a glTF model that can be read ({error})") from error


class ModelBatch:
    """A row's placement is x, y, pixels per model unit, and angle."""

    def __init__(self, parent: NodePath, file: Path, shader: Shader) -> None:
        self.path = _load(file)
        self.path.clear_model_nodes()
        self.path.flatten_strong()
        self.path.reparent_to(parent)
        never_cull(self.path)
        self._instances = Texture("instances")
        self._count = 0
        self.path.set_shader(shader)
        self.path.set_shader_input("instances", self._instances)
        self.path.hide()

    def show(self, rows: Rows) -> None:
        if len(rows) != self._count:
            self._count = len(rows)
            texels = max(len(rows), 1) * len(ATTRIBUTES)
            self._instances.setup_buffer_texture(
                texels, Texture.T_float, Texture.F_rgba32, GeomEnums.UH_dynamic
            )
            draw_instances(self.path, len(rows))
        if len(rows):
            self._instances.set_ram_image(rows.tobytes())
