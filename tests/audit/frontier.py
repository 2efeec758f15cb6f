"""The packs that docs/packs.md gives as examples: `frontier` for Expedition and `glacier` for Bastion."""

import re
from pathlib import Path

_MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"


def write_frontier(folder, pack="frontier"):
    """Returns its path, in that folder."""
    for name, text in re.findall(
        rf"```yaml\n# ({pack}/\S+)\n(.*?)```", _MANUAL.read_text("utf-8"), re.DOTALL
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / pack
