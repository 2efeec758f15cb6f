"""Each frame, brings the stage, the text and the interface into line with the settings."""

from stormgate.content.text import preferred_language
from stormgate.screens.flow import Flow


class Preferences:
    def __init__(self, shell: Flow) -> None:
        self._shell = shell
        # Only a change of it is followed, so that --lang holds until the player chooses.
        self._language = shell.services.settings.values.language

    def update(self) -> None:
        services = self._shell.services
        settings, interface = services.settings, services.interface
        values, kit = settings.values, interface.kit
        services.stage.jolts.enabled = settings.flashes
        services.stage.calm = settings.reduced_motion
        if kit.calm != settings.reduced_motion:
            kit.calm = settings.reduced_motion
            interface.repaint()
        if kit.scientific != (scientific := values.notation == "scientific"):
            kit.scientific = scientific
            interface.repaint()
        if values.language != self._language:
            self._language = values.language
            wished = values.language, *settings.system.languages
            services.text.switch(preferred_language(services.library, wished))
            interface.repaint()
        if interface.scale != (scale := values.interface_scale / 100):
            interface.rescale(scale)
            if self._shell.screen:
                self._shell.screen.resize()
