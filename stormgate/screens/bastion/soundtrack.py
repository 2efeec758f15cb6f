from stormgate.screens.bastion.session import Session


class Soundtrack:
    def __init__(self, session: Session) -> None: ...

    def catch_up(self) -> None:
        """After a replay has jumped."""
