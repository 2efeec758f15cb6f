"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

# Seconds. An opener that has nothing to open with fails at once; one that works may stay.
_PATIENCE = 0.5


def show_folder(folder: Path) -> bool:
    """Returns whether it could."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
        quiet = subprocess.DEVNULL
        opener = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        return opener.wait(_PATIENCE) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False
