"""Each frame, says what has changed."""

from stormgate.screens.flow import Flow


class Narrator:
    def __init__(self, shell: Flow) -> None:
        self._shell = shell

    def update(self, real_seconds: float) -> None: ...

    def close(self) -> None: ...
