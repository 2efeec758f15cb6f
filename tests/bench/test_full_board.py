"""The scene of `frame-bastion` is what its name says, for as long as it is timed."""

from collections import Counter
from statistics import mean

from stormgate.bench.full_board import full_board
from stormgate.bench.inside import FRAMES, WARM_UP
from stormgate.match.events import Event
from stormgate.modes.bastion import plans
from tests.bastion.scenario import LIBRARY, hear, reloaded


def test_the_board_is_full_and_its_boss_is_fought_through_every_timed_frame():
    # A state that no run could hold would be refused here.
    match = reloaded(full_board(LIBRARY))
    run, world, board = match.run, match.run.world, match.run.spec.board
    assert len(run.network.owners) == board.columns * board.rows
    assert {piece.shape for piece in run.state.pieces.values()} == set(run.spec.pieces.shapes)
    assert {piece.type for piece in run.state.pieces.values()} == set(run.spec.pieces.types)
    assert len(run.network.seams) >= 30
    crowds, heard = [], hear(match, Event)
    for _ in range(WARM_UP["cpu"] + FRAMES["cpu"]):
        match.step()
        crowds.append(len(world.enemies))
    assert plans.boss_of(run, run.state.wave) in [world.kinds[kind] for kind in world.enemies.kind]
    assert not match.outcome
    assert world.working_towers().all()
    assert mean(crowds) >= 20
    counts = Counter(event.name for event in heard)
    assert counts["enemy-killed"] >= 5
    assert counts["shot-landed"] >= 300
    assert min(counts[name] for name in ("barrage-landed", "row-fired", "gust-blew")) >= 2
