"""Whose turn it is to be spoken."""

import pytest

from stormgate.screens.narration.agenda import Agenda, Rank, sentences


def speaking(rank):
    agenda = Agenda()
    agenda.post("first", "The first thing, which takes a while", rank)
    assert agenda.next_turn(False)
    return agenda


@pytest.mark.parametrize(
    ("old", "cut_by"),
    [
        (Rank.POLITE, {Rank.NEWS, Rank.URGENT, Rank.ANSWER}),
        (Rank.NEWS, {Rank.URGENT, Rank.ANSWER}),
        (Rank.URGENT, {Rank.ANSWER}),
        (Rank.ANSWER, {Rank.URGENT, Rank.ANSWER}),
    ],
)
def test_what_cuts_in_on_what(old, cut_by):
    for new in Rank:
        agenda = speaking(old)
        agenda.post("second", "Second", new)
        assert agenda.next_turn(True) == (("Second.", True) if new in cut_by else None)


def test_news_that_was_cut_short_comes_again_unless_it_was_nearly_over():
    for seconds, again in ((0.2, ("The first thing, which takes a while.", False)), (2.4, None)):
        agenda = speaking(Rank.NEWS)
        agenda.now += seconds
        agenda.post("focus", "Settings", Rank.ANSWER)
        assert agenda.next_turn(True)
        assert agenda.next_turn(False) == again


def test_the_latest_on_a_topic_counts_and_what_is_stale_is_dropped():
    agenda = speaking(Rank.ANSWER)
    agenda.post("old", "Old", Rank.NEWS)
    agenda.post("hint", "Hint", Rank.NEWS, lasting=True)
    agenda.now += 60
    agenda.post("wave", "Wave 1", Rank.NEWS)
    agenda.post("wave", "Wave 2", Rank.NEWS)
    assert [agenda.next_turn(False) for _ in range(3)] == [("Hint.", False), ("Wave 2.", False), None]


def test_a_voice_that_cannot_tell_is_given_the_time_that_the_words_take():
    agenda = speaking(Rank.NEWS)
    agenda.post("second", "Second", Rank.NEWS)
    agenda.now += 2
    assert agenda.next_turn(None) is None
    agenda.now += 1
    assert agenda.next_turn(None) == ("Second.", False)


def test_sentences_end_in_stops():
    assert sentences("Perfect wave!", "", "One down\n+5  Energy") == "Perfect wave! One down. +5 Energy."
