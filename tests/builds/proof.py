"""What the scripts that try a build share: their folder, their report, and the build's commands."""

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from stormgate import __version__
from tests.project.installed import ROOT

WHOLE_RUN = ("sim", "--bot", "expert", "--seed", "7", "--json")
SHORT_RUNS = ("sim", "--bot", "average", "--seed", "1", "--runs", "3", "--until-tick", "3000", "--json")
EXPEDITION_RUN = ("sim", "--mode", "expedition", "--bot", "average", "--seed", "1", "--json")
BASTION_RUN = ("sim", "--mode", "bastion", "--bot", "novice", "--seed", "1", "--json")
_PATIENCE = 240
_STARTED = time.monotonic()


def working_folder(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", nargs="?", type=Path, help="a new one, for the install and the pictures")
    folder = parser.parse_args().folder
    if folder and folder.exists():
        parser.error(f"{folder} exists already")
    if folder:
        folder.mkdir(parents=True)
    folder = (folder or Path(tempfile.mkdtemp(prefix="stormgate-proof-"))).resolve()
    folder.chmod(0o755)
    print(f"Working in {folder}")
    return folder


def passed(claim):
    print(f"{time.monotonic() - _STARTED:4.0f} s  {claim}", flush=True)


def archive(tag, ending):
    file = ROOT / "dist" / f"stormgate-{__version__}_{tag}{ending}"
    if not file.exists():
        sys.exit(f"There is no {file}. Run: python build_apps.py --platform {tag}")
    checksum = file.with_name(f"{file.name}.sha256").read_text(encoding="utf-8")
    assert checksum.split() == [hashlib.sha256(file.read_bytes()).hexdigest(), file.name]
    passed(f"{file.name} has its checksum, and is {file.stat().st_size / 1e6:.1f} MB")
    return file


def run(command, environment=None, folder=ROOT, status=0):
    streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8", "errors": "replace"}
    done = subprocess.run(command, env=environment, cwd=folder, timeout=_PATIENCE, **streams)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}"
    return done


def require_licences(folder):
    text = (folder / "THIRD-PARTY-LICENSES.txt").read_text(encoding="utf-8")
    expected = (
        *("PYTHON SOFTWARE FOUNDATION", "Carnegie Mellon University", "NumPy Developers"),
        *("The Inter Project", "The Orbitron Project", "SIL OPEN FONT LICENSE"),
        *("FreeType Project LICENSE", "GNU LIBRARY GENERAL PUBLIC LICENSE"),
    )
    assert not [words for words in expected if words.lower() not in text.lower()]
    passed(f"it has the licences, {len(text) // 1000} kB of them")


def try_commands(game, broken_pack):
    """`game` runs the build with some arguments, as `run` does. `broken_pack` is to lie where it starts."""
    assert game("--version").stdout.strip() == f"stormgate {__version__}"
    assert "did you mean 'sim'" in game("sym", status=2).stderr

    for words in (SHORT_RUNS, EXPEDITION_RUN, BASTION_RUN, WHOLE_RUN):
        built, checkout = (
            list(map(json.loads, done.stdout.splitlines()))
            for done in (game(*words), run([sys.executable, "-m", "stormgate", *words]))
        )
        assert built == checkout, f"{built}\n{checkout}"
    [whole] = built
    assert whole["wave"] >= 20
    passed(f"six runs end as in the checkout; seed 7 after {whole['ticks']} ticks on hash {whole['hash']}")

    (broken_pack / "data" / "defense").mkdir(parents=True)
    (broken_pack / "data" / "defense" / "arsenal.yaml").write_text("zap: {prise: 1}", encoding="utf-8")
    said = game("check", "--no-graphics", "--pack", broken_pack.name, status=1).stderr
    assert "did you mean 'price'" in said, said
    assert broken_pack.name in said, said
    passed("check names the mistake in a pack")
