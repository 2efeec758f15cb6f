"""A command that cannot be carried out changes nothing, and says why in both languages."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from stormgate.content.text import Text
from stormgate.match.commands import Command
from stormgate.modes import expedition
from stormgate.modes.expedition import effects, previews, purse
from stormgate.modes.expedition.commands import (
    Choose,
    Decline,
    EndTurn,
    HoldCard,
    NextRound,
    PlayCard,
    Redraw,
    Retire,
    Undo,
    Visit,
)
from stormgate.modes.expedition.state import RESOURCES
from tests.expedition.scenario import (
    LIBRARY,
    SPEC,
    at,
    cells,
    do,
    fresh,
    give,
    pass_wave,
    put,
    refusal,
    staged,
)


class Dance(Command, frozen=True):
    pass


@pytest.fixture(scope="module")
def texts():
    return [Text(LIBRARY, language) for language in ("en", "de")]


def said(texts, verdict):
    """In English, having checked that it is whole in both."""
    english, german = (text(f"refusal.{verdict.reason}", **verdict.details) for text in texts)
    assert english != german
    assert not re.search(r"[{}]|refusal\.|expedition\.", english + german)
    return english


def town():
    match = staged()
    put(match, "forest", *cells(match, (-1, 0), (-2, 0)))
    put(match, "woodcutter", at(match, -2, 0))
    put(match, "arrow", *cells(match, (4, 1), (3, 1), (4, -1), (5, -1)), level=10)
    put(match, "ancient_watchtower", at(match, 0, 2))
    return match


@pytest.mark.parametrize(
    ("kind", "cell", "reason"),
    [
        ("arrow", (0, 0), "on_the_gate"),
        ("forest", (2, 0), "on_the_road"),
        ("arrow", (0, 6), "in_the_fog"),
        ("path", (6, 0), "in_the_fog"),
        ("path", (4, 1), "has_tower"),
        ("woodcutter", (4, 1), "has_tower"),
        ("arrow", (-2, 0), "has_building"),
        ("river", (0, 2), "has_site"),
        ("river", (-1, 0), "has_terrain"),
        ("frost", (4, 1), "other_tower"),
        ("arrow", (4, 1), "max_level"),
        ("path", (1, 1), "far_from_end"),
        ("crossroad", (-5, 0), "far_from_road"),
        ("arrow", (5, 0), "no_route"),
        ("bombard", (-1, 0), "needs_ground"),
        ("fishery", (-1, 0), "needs_beside"),
    ],
)
def test_a_card_that_does_not_fit_stays_in_the_hand_and_costs_nothing(kind, cell, reason, texts):
    match = town()
    command = PlayCard(give(match, kind), at(match, *cell))
    assert refusal(match, command) == reason
    assert command.card in match.run.state.deck.hand
    assert command.at not in previews.targets(match.run, command.card)
    assert previews.preview(match.run, command.card, command.at).verdict == match.check(command)
    said(texts, match.check(command))


def test_a_refusal_names_the_terrains_that_would_do(texts):
    match = town()
    verdict = match.check(PlayCard(give(match, "bombard"), at(match, 1, 1)))
    assert said(texts, verdict) == "Must stand on Mountain, Plain or Swamp"


@pytest.mark.parametrize("resource", ["gold", "wood", "stone"])
def test_a_card_that_is_too_dear_says_what_is_missing(resource, texts):
    match = town()
    match.run.state.resources[resource] = SPEC.deck.cards["colossus"].cost[resource] - 2
    command = PlayCard(give(match, "colossus"), at(match, 1, 1))
    assert refusal(match, command) == f"needs_{resource}"
    assert said(texts, previews.playable(match.run, command.card)) == f"Needs 2 more {resource.title()}"


def _in_wave(match):
    do(match, EndTurn())


def _penniless(match):
    match.run.state.resources["gold"] = 4


def _holding_all(match):
    do(match, *map(HoldCard, match.run.state.deck.hand))


def _all_in_hand(match):
    piles = match.run.state.deck
    piles.hand, piles.draw = piles.hand + piles.draw, []


def _visiting(match):
    do(match, Visit(at(match, 0, 2)))


def _all_researched(match):
    put(match, "forge", at(match, 0, 2) + 1)
    match.run.state.researched = list(SPEC.progress.research)


# The card in the hand, and the hexes of the watchtower and of its neighbour.
CARD, WATCHTOWER, NEXT_DOOR = 9, at(staged(), 0, 2), at(staged(), 1, 2)


@pytest.mark.parametrize(
    ("prepare", "command", "reason"),
    [
        (None, PlayCard(CARD, -1), "off_the_map"),
        (None, PlayCard(CARD, 397), "off_the_map"),
        (None, PlayCard(-1, NEXT_DOOR), "not_in_hand"),
        (None, HoldCard(10**30), "not_in_hand"),
        (None, HoldCard(CARD, held=False), "not_held"),
        (None, Visit(-1), "nothing_to_visit"),
        (None, Choose(0), "nothing_to_choose"),
        (None, Decline(), "nothing_to_choose"),
        (None, NextRound(), "turn_not_ended"),
        (None, Retire(), "boss_unbeaten"),
        (None, Undo(), "no_step_to_undo"),
        (None, Dance(), "unknown_command"),
        (_penniless, HoldCard(CARD), "needs_gold"),
        (_penniless, Redraw(), "needs_gold"),
        (_holding_all, HoldCard(CARD), "already_held"),
        (_holding_all, Redraw(), "nothing_to_redraw"),
        (_all_in_hand, Redraw(), "nothing_to_draw"),
        (_all_researched, Visit(NEXT_DOOR), "all_researched"),
        (_visiting, Choose(-1), "no_such_option"),
        (_visiting, Choose(2), "no_such_option"),
        (_visiting, Choose(0), "no_fog_near"),
        (_visiting, PlayCard(CARD, NEXT_DOOR), "choice_open"),
        (_in_wave, EndTurn(), "wave_running"),
        (_in_wave, NextRound(), "wave_running"),
        (pass_wave, EndTurn(), "between_rounds"),
        (pass_wave, PlayCard(CARD, NEXT_DOOR), "between_rounds"),
        (pass_wave, Redraw(), "between_rounds"),
        (pass_wave, Visit(WATCHTOWER), "between_rounds"),
    ],
)
def test_any_other_refusal(prepare, command, reason, texts):
    match = town()
    assert give(match, "arrow") == CARD
    if prepare:
        prepare(match)
    assert refusal(match, command) == reason
    said(texts, match.check(command))


@pytest.mark.parametrize(
    "command", [EndTurn(), NextRound(), Redraw(), PlayCard(0, 0), HoldCard(0), Decline()]
)
def test_the_draft_cannot_be_skipped(command):
    assert refusal(fresh(), command) in ("choice_open", "must_choose")


def test_every_reason_in_the_rules_has_its_own_text_in_both_languages(texts):
    source = "".join(file.read_text("utf-8") for file in Path(expedition.__file__).parent.glob("*.py"))
    reasons = set(re.findall(r'refuse\(\s*"(\w+)"', source))
    reasons.update(re.findall(r'refuse\("\w+" if [^\n]* else "(\w+)"', source))
    reasons.update(need.refusal for need in effects._NEEDS.values())
    assert {"fits_nowhere", "far_from_end", "element_mastered", "no_empty_terrain"} <= reasons
    english, german = texts
    assert [each for each in reasons if english(f"refusal.{each}") == german(f"refusal.{each}")] == []


@pytest.mark.parametrize("short", [each for size in (1, 2, 3) for each in combinations(RESOURCES, size)])
def test_a_refusal_names_every_resource_that_is_short(texts, short):
    lacks = {name: 11 * (number + 1) for number, name in enumerate(short)}
    verdict = purse.affords(staged(purse=0).run, lacks)
    for text in texts:
        said = text(f"refusal.{verdict.reason}", **verdict.details)
        assert re.findall(r"\d+", said) == [str(lack) for lack in lacks.values()]
        assert all(text(f"expedition.resource.{name}") in said for name in short)
