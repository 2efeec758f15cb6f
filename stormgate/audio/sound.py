"""What the rest of the game asks for sound. With no device it reads nothing and does nothing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from stormgate.audio.device import Device
from stormgate.audio.files import Catalogue
from stormgate.audio.loading import Loading, make_way
from stormgate.audio.mixer import Ambience, Mixer
from stormgate.audio.specs import CUES, Bus
from stormgate.content.errors import Mistake, UserError, mistakes_in
from stormgate.content.library import Library

T = TypeVar("T")
Reader = Callable[[Library], T]


class Sound:
    """Never raises for bad data: what is broken keeps its last good version, and `faults` says why."""

    def __init__(self, library: Library) -> None:
        self.faults: tuple[Mistake, ...] = ()
        self._library = library
        # After a change they are taken up with the cues and pieces that they name, all or none.
        self._tables: dict[Reader[Any], Any] = {}
        self._device: Device | None = None
        self._mixer: Mixer | None = None
        # The mixer of the catalogue before, until the device is free to stop it.
        self._retired: Mixer | None = None
        self._loading: Loading | None = None
        # It has been read, and waits for the device to be free.
        self._next: Catalogue | None = None
        # The last one read, the banks that screens have asked for, and whether one has yet to be loaded.
        self._catalogue: Catalogue | None = None
        self._banks: list[str] = []
        self._grown = False
        self._unmixed_seconds = 0.0

    @property
    def has_device(self) -> bool:
        return self._device is not None

    @property
    def ready(self) -> bool:
        """Whether every cue is loaded, and every piece that has been wanted. That takes a few seconds."""
        return self._mixer is not None and self._loading is None and not self._grown

    def table(self, reader: Reader[T]) -> T | None:
        table: T | None = self._tables.get(reader)
        return table

    def open(self, reader: Reader[Any], banks: Sequence[str] = ()) -> None:
        """Adds a table that names cues and pieces, and the banks that it draws on. They stay."""
        if self._device is None or reader in self._tables:
            return
        self._banks += [bank for bank in banks if bank not in self._banks]
        self._tables[reader] = None
        if catalogue := self._catalogue:
            try:
                table = reader(catalogue.library)
                for bank in banks:
                    catalogue.add(bank)
            except UserError as error:
                self._note(mistakes_in(error, f"data/{CUES}.yaml"))
            else:
                self._tables[reader], self._grown = table, True
                self._note(catalogue.mistakes)

    def plug_in(self, device: Device | None) -> None:
        if self._mixer:
            self._mixer.stop()
        self._mixer = self._retired = self._loading = self._next = self._catalogue = None
        self._device, self.faults = device, ()
        self._tables = dict.fromkeys(self._tables)
        self._read(afresh=False)

    def reload(self) -> None:
        """Takes up changed files or packs."""
        self._read(afresh=True)

    def wants(self, cue: str) -> bool:
        """False if `play` would ignore it. It spares a caller the work of finding a pan."""
        return self._mixer is not None and self._mixer.wants(cue)

    def play(self, cue: str, pan: float = 0.0, notes: range = range(0)) -> None:
        """`pan` runs from -1 at the left edge to 1 at the right. `notes` of its `climb` make a run."""
        if self._mixer:
            self._mixer.play(cue, pan, notes)

    def audition(self, cue: str) -> None:
        """Plays a cue, and for a moment lets the loops be as loud under the menu as they are in play."""
        if self._mixer:
            self._mixer.audition()
            self._mixer.play(cue, 0.0)

    def forget_orders(self) -> None:
        """Drops the cues that are waiting their turn. Those that have begun ring out."""
        if self._mixer:
            self._mixer.forget_orders()

    def update(self, real_seconds: float, gains: Mapping[Bus, float], ambience: Ambience) -> None:
        """Pass the same `gains` object for as long as they do not change."""
        device = self._device
        self._unmixed_seconds += real_seconds
        if device is None or device.busy:
            return
        seconds, self._unmixed_seconds = self._unmixed_seconds, 0.0
        if self._next:
            self._begin(device, self._next)
            return
        if loading := self._loading:
            self._note(loading.failures())
        wanted = (*ambience.pieces, *ambience.coming)
        if self._grown:
            self._fetch(device, wanted)
            return
        if loading:
            self._mixer = self._mixer or Mixer(device, loading.catalogue)
            self._mixer.add_pieces(loading.whole_pieces())
        if self._mixer:
            self._mixer.update(seconds, gains, ambience)
        if loading and not loading.go_on():
            self._loading = None
        if not self._loading and self._lacks_any(wanted):
            self._fetch(device, wanted)

    def _lacks_any(self, pieces: Iterable[str]) -> bool:
        mixer, catalogue = self._mixer, self._catalogue
        if not (mixer and catalogue):
            return False
        return any(name not in mixer.pieces and name in catalogue.pieces for name in pieces)

    def _fetch(self, device: Device, pieces: Iterable[str]) -> None:
        """Those that have fallen silent give up their memory, so that only one mode's music is held."""
        if not (catalogue := self._catalogue):
            return
        wanted = [name for name in pieces if name in catalogue.pieces]
        if (mixer := self._mixer) and self._lacks_any(wanted):
            silent = catalogue.piece_paths(mixer.drop_silent_pieces(but=wanted))
            device.forget(silent - catalogue.piece_paths([*mixer.pieces, *wanted]) - catalogue.cue_paths())
        self._loading, self._grown = Loading(device, catalogue, wanted), False

    def _note(self, mistakes: Iterable[Mistake]) -> None:
        self.faults += tuple(each for each in mistakes if each not in self.faults)

    def _read(self, afresh: bool) -> None:
        if self._device is None:
            return
        try:
            library = Library(self._library.packs) if afresh else self._library
            catalogue = Catalogue(library, trusting=not afresh, banks=self._banks)
            tables = {read: read(library) for read in self._tables}
        except UserError as error:
            self.faults = tuple(mistakes_in(error, f"data/{CUES}.yaml"))
            return
        self._next, self._tables, self.faults = catalogue, tables, tuple(catalogue.mistakes)
        self._catalogue = catalogue
        # The old mixer does not know the new tables' cues, and cannot be stopped while the device is busy.
        self._mixer, self._retired = None, self._mixer or self._retired
        if not self._device.busy:
            self._begin(self._device, catalogue)

    def _begin(self, device: Device, catalogue: Catalogue) -> None:
        if self._retired:
            self._retired.stop()
        make_way(device, catalogue)
        self._loading, self._next, self._retired = Loading(device, catalogue), None, None
        self._grown = False
