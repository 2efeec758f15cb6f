"""The player's progress: the profile, and a run of each mode."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.match import Match
from stormgate.match.mode import Mode
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.modes import MODES
from stormgate.storage import clipboard, export
from stormgate.storage.problems import Problem, SaveError
from stormgate.storage.save_format import NOTHING, Save
from stormgate.storage.scribe import Scribe
from stormgate.storage.vault import NAME, Vault

__all__ = ["SaveError", "SaveFile", "mode_of"]

M = TypeVar("M", bound=Match)


class SaveFile:
    """Never raises on disk trouble: the game plays on, and `problems` says why. No folder means no files."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.problems: list[Problem] = []
        self._vault = Vault(folder, self.problems.append) if folder else None
        self._save = self._vault.open() if self._vault else NOTHING
        self._scribe = Scribe(self._vault, self._save, self.problems.append) if self._vault else None
        self._rescued: tuple[Save, Path] | None = None

    @property
    def elsewhere(self) -> Path | None:
        """The file that progress is going to, when that is not the usual one."""
        return self._vault.path if self._vault and self._vault.path.name != NAME else None

    @property
    def failing(self) -> bool:
        """Whether the last write failed, so that some progress is only in memory."""
        return bool(self._scribe and self._scribe.failing)

    def rescue(self) -> Problem | None:
        """For the way out. If the save cannot be written, exports it elsewhere and says how that went."""
        self.flush()
        if not self.failing:
            return None
        if self._rescued is None or self._rescued[0] is not self._save:
            self._rescued = self._save, clipboard.write_spare(self.export_text())
        spare = self._rescued[1]
        return Problem("saves.rescued" if spare.is_file() else "saves.not_rescued", spare, "")

    def acknowledge_problem(self) -> None:
        """The oldest one has been seen."""
        del self.problems[:1]

    def grants(self, mode: str) -> dict[str, int]:
        return dict(self._save.profile.get(mode, {}))

    def run(self, mode: str) -> SavedMatch | None:
        return self._save.runs.get(mode)

    def resume(self, library: Library, mode: Mode[M], bus: EventBus) -> M | None:
        """If the run cannot be restored, a copy of the save is kept, since a new run would replace it."""
        run = self.run(mode.name)
        try:
            match = mode.resume(library, run, bus) if run else None
        except BadSave as error:
            file = self._keep_copy("unresumed") or (self._vault.path if self._vault else Path(NAME))
            self.problems.append(Problem(f"saves.{error.fault}", file, error.cause))
            return None
        # Other rules may have cut something, such as upgrade levels, which the next autosave would lose.
        if run and match and _as_json(match.saved_state()) != _as_json(run.state):
            self._keep_copy("adapted")
        return match

    def keep(self, match: Match) -> None:
        """Takes the snapshot now and writes it soon. Call it between ticks, not from an event's handler."""
        self._become(self._save.after(match))

    def flush(self) -> None:
        """Waits until all that was kept is written, or has failed to be."""
        if self._scribe:
            self._scribe.flush()

    def close(self) -> None:
        if self._scribe:
            self._scribe.close()
        self._scribe = None

    def export_text(self) -> str:
        return export.to_text(self._save)

    def import_text(self, text: str, library: Library) -> None:
        self._replace(self.examine(text, library), "replaced")

    def examine(self, text: str, library: Library) -> Save:
        """What an import would bring. Raises SaveError unless every run in it can be resumed."""
        try:
            save = export.from_text(text)
            for run in save.runs.values():
                mode_of(run).resume(library, run, EventBus()).close()
        except BadSave as error:
            raise SaveError(f"save_import.{error.fault}", error.cause) from None
        return save

    def wipe(self) -> None:
        self._replace(Save({}, {}), "wiped")

    def _replace(self, save: Save, label: str) -> None:
        if self._save != NOTHING:
            self._keep_copy(label)
        self._become(save)
        self.flush()

    def _keep_copy(self, label: str) -> Path | None:
        return self._scribe.keep_copy(label, self._save) if self._scribe else None

    def _become(self, save: Save) -> None:
        self._save = save
        if self._scribe:
            self._scribe.write(save)


def _as_json(state: dict[str, Any]) -> object:
    return msgspec.json.decode(msgspec.json.encode(state))


def mode_of(run: SavedMatch) -> Mode[Any]:
    if run.setup.mode not in MODES:
        mode = Phrase("lacking.mode", name=run.setup.mode)
        raise BadSave(Fault.NEEDS_CONTENT, Phrase("cause.lacks", thing=mode))
    return MODES[run.setup.mode]
