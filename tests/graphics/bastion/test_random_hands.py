import pytest

from tests.graphics.random_hands import SEEDS, flail


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_the_hands_do_the_log_replays_and_only_a_held_piece_is_lifted(keep, request, seed):
    player = keep(seed=seed, first_run=True)
    session, state = player.session, player.state

    def on_the_board(chance):
        anywhere = chance.randrange(12), chance.randrange(7)
        return session.layout.cell_rect(chance.choice([anywhere, *player.run.network.owners])).centre

    flail(
        player,
        request,
        seed,
        keys=[*"13rqtgfphix", "delete"],
        handy=lambda: ("draft ", "boon ", "piece ", "market ", "call wave"),
        on_the_field=on_the_board,
        check=lambda: state.fight.lifted == (session.hand.id if session.hand and session.fighting else None),
    )
