"""Export, import and the hard reset: what each asks, does and reports."""

from functools import partial

import msgspec

from stormgate.screens.game import AnyGame
from stormgate.screens.games import GAMES
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.mode_text import ModeText
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.storage import clipboard
from stormgate.storage.save_format import Save
from stormgate.storage.saves import SaveError
from stormgate.storage.settings import Settings
from stormgate.ui.painter import Action

# Without these a player might be unable to see, read or steer the game after a reset.
_KEPT = (
    *("flashes", "reduced_motion", "speech", "interface_scale", "language"),
    *("quality", "fullscreen", "window_size", "keys", "pad"),
)


class SaveTools:
    def __init__(self, services: Services, host: Host) -> None:
        self._services = services
        self._host = host
        self._text = services.text

    def export(self) -> None:
        saves = self._services.saves
        self._host.save()
        file = clipboard.copy_out(saves.export_text(), saves.folder)
        if file and not file.exists():
            self._host.ask(self._news("export_failed", grave=True))
        else:
            self._host.ask(self._news("exported_to_file" if file else "exported", file=file))

    def ask_to_import(self) -> None:
        services, text = self._services, self._text
        try:
            pasted = clipboard.paste_in(services.saves.folder)
            save = services.saves.examine(pasted, services.library)
        except SaveError as error:
            reason = text(error.key, cause=brief(error.cause))
            self._host.ask(self._news("import_failed", grave=True, reason=reason))
            return
        played = [game for name, game in GAMES.items() if name in save.runs or name in save.profile]
        contents = "\n\n".join(self._contents(save, game) for game in played) or text("save_tools.no_run")
        self._confirm("import", partial(self._import, pasted, contents), contents=contents)

    def _contents(self, save: Save, game: AnyGame) -> str:
        services, text, run = self._services, ModeText(self._text, game.name), save.runs.get(game.name)
        figures = (
            text("save_tools.figure", name=text(f"title.{key}"), amount=services.interface.kit.whole(amount))
            for (key, _, _), amount in game.profile(services.library, save.profile.get(game.name, {}))
        )
        return text(
            "save_tools.of_game",
            game=text(f"games.{game.name}"),
            run=runs.summary(self._text, run) if run else text("save_tools.no_run"),
            figures=" · ".join(figures),
        )

    def ask_to_reset(self) -> None:
        self._confirm("reset", self._reset)

    def _import(self, pasted: str, contents: str) -> None:
        # So that the copy which is kept of the old save is up to date.
        self._host.save()
        self._services.saves.import_text(pasted, self._services.library)
        self._host.start_over(self._news("imported", contents=contents))

    def _reset(self) -> None:
        services = self._services
        self._host.save()
        services.saves.wipe()
        defaults = msgspec.structs.asdict(Settings())
        services.settings.change(**{name: value for name, value in defaults.items() if name not in _KEPT})
        self._host.start_over(self._news("was_reset"))

    def _confirm(self, key: str, action: Action, **values: object) -> None:
        title, body, yes = (
            self._text(f"save_tools.{key}{part}", **values) for part in ("_title", "", "_yes")
        )
        self._host.ask(
            Question(title, body, Option(yes, action), Option(self._text("question.cancel")), True)
        )

    def _news(self, key: str, grave: bool = False, **values: object) -> Question:
        text = self._text
        title, body = text(f"save_tools.{key}_title"), text(f"save_tools.{key}", **values)
        return Question(title, body, Option(text("settings.dismiss")), grave=grave)
