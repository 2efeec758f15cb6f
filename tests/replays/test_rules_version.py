"""A change to what the rules do must raise their version, or players' replays would be called edited."""

import msgspec
import pytest

from stormgate.match.replay import BadReplay
from stormgate.modes.bastion import gusts
from stormgate.modes.defense import formulas
from stormgate.modes.expedition import economy
from tests.replays.pin_rules import MATCHES, RAISE, REFRESH, needs_new_version, rerun


@pytest.mark.parametrize("name", MATCHES)
def test_the_pinned_matches_play_as_they_did(name):
    try:
        assert rerun(name).wave > 0
    except (BadReplay, msgspec.ValidationError) as error:
        pytest.fail(f"{RAISE if needs_new_version(error) else REFRESH}\n({error})", pytrace=False)


def test_a_changed_rule_is_noticed(monkeypatch):
    monkeypatch.setattr(formulas, "wave_bonus", lambda *_: 1)
    with pytest.raises(BadReplay, match=r"defense\.balances\.energy") as raised:
        rerun("career")
    assert needs_new_version(raised.value)


def test_a_changed_rule_of_expedition_is_noticed(monkeypatch):
    monkeypatch.setattr(economy, "collect", lambda _: None)
    with pytest.raises(BadReplay) as raised:
        rerun("ramble")
    assert needs_new_version(raised.value)


def test_a_changed_rule_of_bastion_is_noticed(monkeypatch):
    monkeypatch.setattr(gusts, "step", lambda _: None)
    with pytest.raises(BadReplay) as raised:
        rerun("storm")
    assert needs_new_version(raised.value)
