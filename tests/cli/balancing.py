"""Runs `stormgate balance` for tests."""

from stormgate.cli import main


def balance(capsys, *words, status):
    """What it printed."""
    try:
        ended = main(["balance", *map(str, words)])
    except SystemExit as stop:
        ended = stop.code
    output = capsys.readouterr()
    assert ended == status, output
    return output
