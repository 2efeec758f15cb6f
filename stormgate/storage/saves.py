"""The player's progress: the profile, the runs in progress, and their replays."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from stormgate.content.library import Library
from stormgate.content.phrase import Phrase
from stormgate.match.bus import EventBus
from stormgate.match.match import PRACTICE, Match
from stormgate.match.mode import Mode
from stormgate.match.playback import Playback
from stormgate.match.recording import Recording
from stormgate.match.rejoin import leads_to, rejoin
from stormgate.match.rewind import RewindPoint, rewind, take_over
from stormgate.match.saved import BadSave, Fault, SavedMatch
from stormgate.modes import MODES
from stormgate.storage import clipboard, export
from stormgate.storage.problems import Problem, SaveError
from stormgate.storage.replays import ReplayShelf
from stormgate.storage.save_format import NOTHING, Save
from stormgate.storage.scribe import Scribe
from stormgate.storage.vault import NAME, Vault

__all__ = ["SaveError", "SaveFile", "mode_of"]

M = TypeVar("M", bound=Match)

# Ticks that a continued run's replay may lack and still be mended, while the player waits.
_PATIENCE = 1800


class SaveFile:
    """Never raises on disk trouble: the game plays on, and `problems` says why. No folder means no files."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.problems: list[Problem] = []
        self._vault = Vault(folder, self.problems.append) if folder else None
        self._save = self._vault.open() if self._vault else NOTHING
        self._scribe = Scribe(self._vault, self._save, self.problems.append) if self._vault else None
        self._rescued: tuple[Save, Path] | None = None
        self.replays = ReplayShelf(folder, self._scribe, self._replays_in_use, self._report_replay)
        self._recording: Recording | None = None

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

    def grants(self, account: str) -> dict[str, int]:
        return dict(self._save.profile.get(account, {}))

    def run(self, slot: str) -> SavedMatch | None:
        return self._save.slots.get(slot)

    def resume(self, library: Library, mode: Mode[M], bus: EventBus, slot: str | None = None) -> M | None:
        """If the run cannot be restored, a copy of the save is kept, since a new run would replace it."""
        run = self.run(slot or mode.name)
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
        if self._recording and self._recording.match is match:
            # A second copy of the game cannot know which runs the first has in progress.
            self.replays.write(self._recording, prunes=not self.elsewhere)

    def record(self, library: Library, match: Match) -> Recording:
        """From now on `keep` writes its replay too, and that of no other match."""
        if not (self._recording and self._recording.match is match):
            found, patience = self.replays.find(match.replay), _PATIENCE if match.replay else 0
            self._recording = rejoin(library, MODES[match.setup.mode], match, found, patience)
            if found and self.elsewhere:
                # The other copy of the game may be playing the same run.
                self._recording.rename()
        return self._recording

    def rewind(self, recording: Recording, point: RewindPoint) -> Match:
        """The new match is recorded and saved, and on a private bus. Raises BadSave, and changes nothing."""
        return self._switch(rewind(recording, point))

    def run_of(self, playback: Playback[Any]) -> SavedMatch | None:
        """The run in progress whose past the replay shows. A take-over rewinds it; any other is practice."""
        about = playback.replay.about
        run = self.run(PRACTICE if about.practice else about.setup.account)
        return (
            run if run and run.replay == about.id and leads_to(playback.mode, playback.replay, run) else None
        )

    def take_over(self, playback: Playback[Any], tick: int) -> Match:
        """As `rewind`. Keep the match on screen first. Raises BadReplay or BadSave."""
        run = self.run_of(playback)
        own = playback.mode.resume(playback.library, run, EventBus()) if run else None
        recording = take_over(playback, tick, own)
        if self.elsewhere:
            # As in `record`.
            recording.rename()
        return self._switch(recording)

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
            for run in save.slots.values():
                mode_of(run).resume(library, run, EventBus()).close()
        except BadSave as error:
            raise SaveError(f"save_import.{error.fault}", error.cause) from None
        return save

    def wipe(self) -> None:
        self._replace(Save({}, {}), "wiped")

    def _replace(self, save: Save, label: str) -> None:
        if self._save != NOTHING:
            self._keep_copy(label)
        self._recording = None
        self._become(save)
        self.flush()

    def _switch(self, recording: Recording) -> Match:
        if self.replays.is_kept(self.replays.path_of(recording.match.replay)):
            # The player has asked for it to stay, and would lose what came after this moment.
            recording.rename()
        self._recording = recording
        self.keep(recording.match)
        return recording.match

    def _replays_in_use(self) -> set[str]:
        return {run.replay for run in self._save.slots.values()}

    def _report_replay(self, problem: Problem) -> None:
        # A full disk is one piece of news.
        if not self.failing:
            self.problems.append(problem)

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
