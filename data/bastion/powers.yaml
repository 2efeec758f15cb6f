# Widths are in cells. The Overload's damage is in the health of a wave's plainest enemy.
overload: {cooldown_seconds: 22, width: 1.8, damage: 3, status: stunned}
# A full row fires across the board at the lowest enemy, for that many seconds' worth of its pieces' damage.
row_beam: {every_seconds: 5, width: 1, damage: 0.25}
# While a piece is lifted, time runs at `speed` until the meter is empty. These seconds are the game's.
focus: {speed: 0.2, seconds: 1.6, refill_seconds: 6}
# A move takes at least this long, however quick the hand.
move_seconds: 0.3
