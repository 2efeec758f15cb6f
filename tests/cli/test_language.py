"""Which language the game starts in."""

import json

import pytest

from stormgate.cli import main, play
from stormgate.storage.settings import SystemWishes

POLISH = "title: {new_run: Nowa gra}"


@pytest.fixture
def first_words(monkeypatch, tmp_path):
    """Runs the command line as far as the window, and gives the title's first button."""
    home, said = tmp_path / "home", []
    (home / "packs/polish/data/text/pl").mkdir(parents=True)
    (home / "packs/polish/data/text/pl/all.yaml").write_text(POLISH)

    def app(library, text, *_, **__):
        said.append(text("title.new_run"))
        raise KeyboardInterrupt

    def start(words, settings, system):
        (home / "settings.json").write_text(json.dumps(settings))
        monkeypatch.setattr(play, "read_wishes", lambda: SystemWishes(languages=system))
        main(words)
        return said.pop()

    monkeypatch.setattr("stormgate.app.StormGateApp", app)
    return start


@pytest.mark.parametrize(
    ("words", "settings", "system", "shown"),
    [
        ([], {}, (), "New run"),
        ([], {}, ("fr-FR", "de-AT"), "Neue Partie"),
        ([], {"language": "de"}, ("en-US",), "Neue Partie"),
        (["--lang", "en"], {"language": "de"}, ("de",), "New run"),
        (["--lang", "de_DE.UTF-8"], {"language": "en"}, (), "Neue Partie"),
        ([], {"language": "pl", "packs": ["polish"]}, ("de",), "Nowa gra"),
        ([], {"language": "pl", "packs": ["deleted"]}, ("de",), "Neue Partie"),
    ],
)
def test_the_flag_comes_first_then_the_setting_then_the_system(first_words, words, settings, system, shown):
    assert first_words(words, settings, system) == shown
