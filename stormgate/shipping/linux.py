"""What the Linux build has beside the frozen game."""

import shutil
from pathlib import Path

from stormgate.shipping.targets import FILES


def furnish(folder: Path) -> None:
    for name in ("stormgate.desktop", "add-to-menu.sh"):
        shutil.copyfile(FILES / name, folder / name)
