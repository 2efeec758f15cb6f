"""Each frame, says what has changed."""

from collections.abc import Callable
from enum import Enum

from direct.showbase.DirectObject import DirectObject

from stormgate.desktop.speech import Speaker
from stormgate.screens.flow import Flow
from stormgate.screens.narration.agenda import Agenda, Rank
from stormgate.screens.narration.commentaries import COMMENTARIES
from stormgate.screens.narration.commentary import Commentary
from stormgate.screens.narration.mark import SpeechMark
from stormgate.screens.narration.reader import InterfaceReader
from stormgate.screens.narration.replay import ReplayCommentary
from stormgate.screens.narration.wording import Wording
from stormgate.screens.replays.viewer import Viewer
from stormgate.screens.shortcuts import REPORT_WANTED, shortcut_label
from stormgate.ui.icons import IconSpec


class State(Enum):
    """Each is a key of the text."""

    OFF = "speech.is_off"
    STARTING = "speech.is_starting"
    ON = "speech.is_on"
    FAILED = "speech.has_failed"


class Narrator(DirectObject):
    """With speech off it has no thread, and hears no events."""

    def __init__(self, shell: Flow) -> None:
        super().__init__()
        self.state = State.OFF
        self.hire: Callable[[], Speaker] = Speaker
        self._shell = shell
        services = shell.services
        self._speaker: Speaker | None = None
        self._agenda = Agenda()
        icons = services.library.spec("look/icons", dict[str, IconSpec])
        self._wording = Wording(services.text, services.interface.kit, icons)
        self._reader = InterfaceReader(services.interface, self._wording, self._agenda)
        self._screen: object = None
        self._commentary: Commentary | ReplayCommentary | None = None
        self._greeting = False
        self._mark = SpeechMark(services.stage)
        services.interface.mark(self._mark)
        self.accept(REPORT_WANTED, self.report)

    @property
    def status(self) -> str:
        """For a menu: which voice speaks, or why none does."""
        speaker = self._speaker
        voice, cause = (speaker.name, speaker.failure) if speaker else (None, None)
        return self._shell.services.text(self.state.value, voice=voice, cause=cause)

    def report(self) -> None:
        """Says again where the player is, and how the run stands."""
        self._reader.repeat()
        if self._commentary:
            self._commentary.repeat()

    def update(self, real_seconds: float) -> None:
        wanted = self._shell.services.settings.values.speech
        if wanted and not self._speaker:
            self._speaker = self.hire()
        if not self._speaker:
            return
        if not wanted:
            self._speaker.take_leave(self._shell.services.text(State.OFF.value), self._languages())
            self._speaker = None
        self._follow_state()
        if self._speaker and self.state is State.ON:
            self._narrate(self._speaker, real_seconds)

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()

    def _follow_state(self) -> None:
        speaker = self._speaker
        if speaker is None:
            state = State.OFF
        else:
            state = State.FAILED if speaker.failure else State.ON if speaker.name else State.STARTING
        if state is not self.state:
            self.state, self._greeting = state, state is State.ON
            self._mark.show(self.status, trouble=state is State.FAILED)
            self._follow_screen(None)

    def _follow_screen(self, screen: object) -> None:
        if self._commentary:
            self._commentary.close()
        self._screen, self._commentary = screen, None
        self._agenda.clear()
        self._reader.repeat()
        if screen and (match := self._shell.match):
            self._commentary = COMMENTARIES[match.setup.mode](screen, self._wording, self._agenda)
        elif isinstance(screen, Viewer):
            self._commentary = ReplayCommentary(screen, self._agenda)

    def _narrate(self, speaker: Speaker, real_seconds: float) -> None:
        agenda, screen = self._agenda, self._shell.screen
        agenda.now += real_seconds
        if screen is not self._screen:
            self._follow_screen(screen)
        if self._greeting:
            self._greeting = False
            keys = {name: shortcut_label(self._shell.services, name) for name in ("speech", "report")}
            agenda.post("greeting", self._shell.services.text("speech.greeting", **keys), Rank.ANSWER)
        if commentary := self._commentary:
            self._reader.update(screen, commentary.summary, commentary.restless)
            if not self._reader.settling:
                commentary.update()
        else:
            self._reader.update(screen, None, restless=False)
        # Held back while a page settles, so that its words follow and do not cut in.
        if not self._reader.settling and (turn := agenda.next_turn(speaker.speaking)):
            speaker.say(turn.words, self._languages(), turn.interrupt)

    def _languages(self) -> tuple[str, ...]:
        """The game's, in the player's own accent if the system names one."""
        services = self._shell.services
        language = services.text.language
        accents = *services.settings.system.languages, services.text("speech.accent")
        own = [tag for tag in accents if tag.startswith(f"{language.partition('-')[0]}-")]
        return tuple(dict.fromkeys((*own, language)))
