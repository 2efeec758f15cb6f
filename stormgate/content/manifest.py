"""What a pack says about itself."""

import os
from pathlib import Path

from stormgate.content.convert import convert
from stormgate.content.document import read_document
from stormgate.content.safety import require_inside
from stormgate.content.spec import Spec

MANIFEST = "pack.yaml"
# Where the packs that come with the game are, under its root.
SHIPPED = "data/packs"


class Manifest(Spec, frozen=True):
    name: str | None = None
    description: str | None = None


def read_manifest(pack: Path) -> Manifest:
    file = pack / MANIFEST
    if not os.path.lexists(file):
        return Manifest()
    require_inside(file, pack.resolve())
    return convert(read_document(file), Manifest)
