"""Listens to a screen through the stand-in for the sound card."""


def rest(player, seconds):
    """The sound's own time goes by, and nothing else moves."""
    for _ in range(round(seconds / 0.05)):
        player.app.services.stage.advance(0.05)
        player.app.sounding.update(0.05)


def heard(player, card, seconds=2):
    rest(player, seconds)
    return [name for name in card.take() if name not in ("thunder", "hover")]
