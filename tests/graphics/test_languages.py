"""Changing the language while the game runs, and finding words that no catalogue holds."""

import shutil

import pytest

from stormgate import __version__
from stormgate.content.library import Library
from stormgate.content.text import Text
from stormgate.screens.defense.codex import defense_codex
from stormgate.screens.defense.session import Dialog
from stormgate.screens.defense.tabs import Tab
from stormgate.screens.gallery.catalogue import all_pages
from stormgate.storage.settings import SettingsFile, SystemWishes
from tests.defense.scenario import UNLOCKED
from tests.graphics import pseudo
from tests.graphics.test_packs import put

__all__ = ["put"]

# Names, which stay as they are.
NAMES = ("English", "Deutsch", __version__)
OF_EXPEDITION = ["title about"], ["game expedition", "title new run"]
POLISH = {"data/text/pl/all.yaml": "language: {name: Polski}\ntitle: {new_run: Nowa gra}"}


@pytest.fixture(scope="module")
def pseudo_pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo") / "data/text" / pseudo.CODE
    folder.mkdir(parents=True)
    (folder / "all.yaml").write_text(pseudo.catalogue(), encoding="utf-8")
    return folder.parents[2]


@pytest.fixture
def disguise(desk, pseudo_pack):
    """`disguise(player)` switches to the made-up language, as the settings do."""
    library = desk.app.services.library

    def switch(player):
        library.use([pseudo_pack])
        player.app.services.settings.change(language=pseudo.CODE)
        player.frames(2)

    yield switch
    library.use([])


def english(player, *names):
    return pseudo.english_in(player, (*NAMES, *names))


def a_run_under_way(sit_down):
    player = sit_down(**UNLOCKED)
    scene = player.scene.skip_to(10).fund(energy=12_345, charge=100, resonance=3)
    scene.link(scene.attuned(3, "earth"), scene.place(4))
    player.key("space")
    player.click(player.junction(3))
    return player


def test_the_search_for_english_finds_it(start):
    assert {"New run", "Settings"} <= english(start())


def test_no_english_stays_on_the_title_or_in_its_menus(start, disguise):
    player = start()
    player.choose("title settings")
    disguise(player)
    found = english(player)
    for page in ("accessibility", "sound", "saves"):
        player.choose(f"page {page}")
        found |= english(player)
    for way in (["hard reset"], ["controls"], ["close settings", "title new run"], *OF_EXPEDITION):
        player.choose(*way)
        found |= english(player)
        player.key("escape")
    assert found == set()


@pytest.mark.parametrize("tab", Tab)
def test_no_english_stays_in_a_paused_run(sit_down, disguise, tab):
    player = a_run_under_way(sit_down)
    player.session.open_tab(tab)
    player.choose("open menu", "pause settings")
    disguise(player)
    assert english(player) == set()


def test_no_english_stays_in_news_that_is_showing_or_waiting(sit_down, disguise):
    player = sit_down(first_run=True)
    player.choose("got it")
    player.click(player.junction(3))
    player.scene.stage(wave=4).leak()
    player.click(player.junction(4))
    player.choose("open settings")
    disguise(player)
    found = english(player)
    player.key("escape")
    for _ in range(8):
        player.wait(0.5)
        found |= english(player)
    assert found == set()


@pytest.mark.parametrize("dialog", Dialog)
def test_the_dialogs_of_a_run_have_no_english(sit_down, disguise, dialog):
    player = a_run_under_way(sit_down)
    player.session.open_dialog(dialog)
    disguise(player)
    player.wait(player.session.controls.defeat_seconds + 0.1)
    assert english(player) == set()


def test_the_codex_has_no_english(player, disguise):
    disguise(player)
    pages = [page for section in defense_codex(player.app.services, {}) for page in section.pages]
    found = set()
    for page in pages:
        player.app.shell.open_codex(page.key)
        player.frames(1)
        found |= english(player)
        player.key("escape")
    assert len(pages) > 30
    assert found == set()


def test_the_gallery_has_no_english_but_for_keys(pseudo_pack):
    library = Library([pseudo_pack])
    pages = all_pages(library, Text(library, pseudo.CODE))
    words = {page.title for page in pages}
    for page in pages:
        words |= {each.about for each in page.exhibits}
        words |= {each.title for each in page.exhibits if page.name != "effects"}
    assert len(words) > 100
    assert {each for each in words if pseudo.ENGLISH.search(each)} == set()


def test_a_notice_of_trouble_is_in_the_language_of_the_moment(start, disguise, tmp_path):
    (tmp_path / "save.json").write_text('{"format":"stormgate-save","version":1,"sa')
    (tmp_path / "settings.json").write_text('{"muted": yes}')
    player = start()
    disguise(player)
    found, paths = [], {str(problem.file) for problem in (*player.settings.problems, *player.saves.problems)}
    while player.has("close notice"):
        # A path is cut where it is wider than the box.
        lines = (each.text for each in player.app.services.interface.uncovered_captions)
        words = [word for line in lines for word in line.split() if pseudo.ENGLISH.search(word)]
        found.append([word for word in words if not any(word.rstrip("·;") in path for path in paths)])
        player.choose("close notice")
    assert found == [[], [], []]


def test_why_a_pack_is_unfit_is_told_in_the_language(start, put, tmp_path):
    put("bare", {"notes.txt": ""})
    player = start()
    player.choose("title settings", "language de", "packs", "pack bare", "apply packs", "yes")
    assert player.sees("Ein Paket braucht einen Ordner")


def test_no_line_breaks_before_a_german_per_cent_sign(desk):
    kit, words = desk.app.services.interface.kit, Text(Library(), "de")("effect.damage", change="+50")
    style = kit.theme.styles.body
    assert kit.wrap(f"Mit {words}", style, kit.width("Mit +50 ", style) + 5)[1].startswith("+50\u00a0%")


def test_a_save_is_the_same_in_every_language(start, tmp_path):
    player = start("defense", 5)
    player.choose("open settings", "language de")
    assert player.sees("Optionen")
    assert SettingsFile(tmp_path / "settings.json").values.language == "de"
    player.app.shell.save()
    player.saves.flush()
    german = (tmp_path / "save.json").read_bytes()
    assert german.isascii()
    player.choose("language en")
    player.app.shell.save()
    player.saves.flush()
    assert (tmp_path / "save.json").read_bytes() == german


def test_a_pack_brings_a_language_whose_gaps_english_fills_and_takes_it_away_again(start, put, tmp_path):
    put("polish", POLISH)
    player = start()
    player.settings.system = SystemWishes(languages=("de-CH",))
    player.choose("title settings", "packs", "pack polish", "apply packs", "title settings")
    assert player.sees("Polski")
    player.choose("language pl", "close settings")
    assert (player.sees("Nowa gra"), player.sees("Settings")) == (True, True)
    player.choose("title settings", "packs", "pack polish", "apply packs")
    assert player.sees("Neue Partie")
    player.choose("title settings", "packs", "pack polish", "apply packs")
    assert player.sees("Nowa gra")
    shutil.rmtree(tmp_path / "packs/polish")
    player = start()
    assert player.sees("it is no longer in your packs folder")
    player.choose("close notice")
    assert player.sees("New run")
    assert player.settings.values.language == "pl"
