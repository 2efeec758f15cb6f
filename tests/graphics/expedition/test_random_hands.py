import pytest

from tests.graphics.random_hands import SEEDS, flail


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_the_hands_do_the_log_replays_to_the_same_state(explore, request, seed):
    player = explore(seed=seed, first_run=True)
    session, run = player.session, player.run
    flail(
        player,
        request,
        seed,
        keys="15eeqfrpwvbmhigx",
        handy=lambda: "option " if session.modal else "card ",
        on_the_field=lambda chance: session.canvas_point(
            chance.choice(sorted(session.targets or run.land.road))
        ),
        check=lambda: session.held_card is None or session.held_card in run.state.deck.hand,
    )
