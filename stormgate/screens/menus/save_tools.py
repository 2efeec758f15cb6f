"""Export, import and the hard reset: what each asks, does and reports."""

import msgspec

from stormgate.modes.defense.mode import DEFENSE
from stormgate.screens.menus import runs
from stormgate.screens.menus.host import Host, Option, Question
from stormgate.screens.notice import brief
from stormgate.screens.screen import Services
from stormgate.storage import clipboard
from stormgate.storage.saves import SaveError
from stormgate.storage.settings import Settings
from stormgate.ui.painter import Action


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
        self._confirm("import", self._import)

    def ask_to_reset(self) -> None:
        self._confirm("reset", self._reset)

    def _import(self) -> None:
        services, text = self._services, self._text
        # So that the copy which is kept of the old save is up to date.
        self._host.save()
        try:
            services.saves.import_text(clipboard.paste_in(services.saves.folder), services.library)
        except SaveError as error:
            reason = text(error.key, cause=brief(error.cause))
            self._host.ask(self._news("import_failed", grave=True, reason=reason))
            return
        run, grants = services.saves.run(DEFENSE.name), services.saves.grants(DEFENSE.name)
        figures = {
            key: services.interface.kit.whole(grants.get(key, 0)) for key in ("resonance", "prestiges")
        }
        found = runs.summary(text, run) if run else text("save_tools.no_run")
        self._host.start_over(self._news("imported", grave=False, run=found, **figures))

    def _reset(self) -> None:
        services = self._services
        self._host.save()
        services.saves.wipe()
        # A player who needs the flashes off must not get them back unawares.
        defaults = Settings(flashes=services.settings.values.flashes)
        services.settings.change(**msgspec.structs.asdict(defaults))
        services.stage.set_quality(defaults.quality)
        self._host.start_over(self._news("was_reset"))

    def _confirm(self, key: str, action: Action) -> None:
        title, body, yes = (self._text(f"save_tools.{key}{part}") for part in ("_title", "", "_yes"))
        self._host.ask(
            Question(title, body, Option(yes, action), Option(self._text("question.cancel")), True)
        )

    def _news(self, key: str, grave: bool = False, **values: object) -> Question:
        text = self._text
        title, body = text(f"save_tools.{key}_title"), text(f"save_tools.{key}", **values)
        return Question(title, body, Option(text("settings.dismiss")), grave=grave)
