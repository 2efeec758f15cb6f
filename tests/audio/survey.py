"""Records the expert bot's play at full volumes, and prints how loud each scene is.

python -m tests.audio.survey FOLDER [MODE]

It takes a few minutes, and leaves `mix.wav` and its spectrogram, `mix.png`, in the folder.
"""

import sys
import time
from pathlib import Path

import numpy as np

from stormgate.match.bus import EventBus
from stormgate.match.match import Setup
from stormgate.match.mode import play_tick
from stormgate.match.saved import SavedMatch
from stormgate.modes.bastion import plans
from stormgate.modes.bastion.commands import Lift
from stormgate.modes.bastion.mode import BASTION
from stormgate.modes.bastion.state import Phase as BastionPhase
from stormgate.modes.defense.mode import DEFENSE
from stormgate.modes.defense.state import Phase
from stormgate.modes.expedition.mode import EXPEDITION
from stormgate.modes.expedition.state import Phase as ExpeditionPhase
from tests.audio.recorder import Recorder
from tests.audio.tape import RATE, loudness, peak

_SEED = 1
_MODES = {mode.name: mode for mode in (DEFENSE, EXPEDITION, BASTION)}


def _counting_down_to(wave):
    return lambda match: match.battle.state.phase is Phase.COUNTDOWN and match.battle.state.wave + 1 >= wave


def _before_overflow(match):
    return match.battle.state.phase is Phase.COUNTDOWN and match.battle.overflow_is_next


def _in_round(number, phase):
    return lambda match: match.run.state.round == number and match.run.state.phase is phase


def _fighting(wave):
    return lambda match: match.wave >= wave and match.run.state.phase is BastionPhase.FIGHT


def _boss_is_out(encounter):
    def is_out(match):
        run = match.run
        kinds = {run.world.kinds[kind] for kind in run.world.enemies.kind.tolist()}
        return plans.stage(run, match.wave).encounter == encounter and plans.boss_of(run, match.wave) in kinds

    return is_out


def _hold_a_piece(screen):
    """Until the meter is empty, which no bot does."""
    screen.session.match.submit(Lift(min(screen.session.run.spots)))


# Where each begins, its speed, its real seconds, and what is done in place of the expert's play.
_SCENES = {
    DEFENSE.name: {
        "Wave 1, 1x": (lambda match: True, 1, 35),
        "Wave 12, 1x": (_counting_down_to(12), 1, 30),
        "Waves from 12, 10x": (_counting_down_to(12), 10, 20),
        "Overflow, 1x": (_before_overflow, 1, 45),
        "Overflow, 10x": (_before_overflow, 10, 9),
    },
    EXPEDITION.name: {
        # A move every two seconds.
        "Draft and first turn": (lambda match: True, 0.25, 25),
        "Wave 1, 1x": (_in_round(1, ExpeditionPhase.MONSTER), 1, 15),
        "Rounds from 7, 10x": (_in_round(7, ExpeditionPhase.PLAYER), 10, 15),
        "Wave 9, 1x": (_in_round(9, ExpeditionPhase.MONSTER), 1, 25),
        "Boss, 1x": (_in_round(10, ExpeditionPhase.MONSTER), 1, 45),
        "Boss, 10x": (_in_round(10, ExpeditionPhase.MONSTER), 10, 12),
    },
    BASTION.name: {
        "A break": (lambda match: True, 1, 12, lambda screen: None),
        "Wave 1, 1x": (_fighting(1), 1, 20),
        "Lancer, 1x": (_boss_is_out(2), 1, 20),
        "Waves from 17, 3x": (_fighting(17), 3, 20),
        "Wyrm, 1x": (_boss_is_out(3), 1, 25),
        "Wyrm, slow motion": (_boss_is_out(3), 1, 12, _hold_a_piece),
    },
}


def _timed(function, times):
    """Less the time that it takes to read the clock, which is more than most events cost."""
    reading = np.median(np.diff([time.thread_time() for _ in range(99)]))

    def timed(*arguments):
        began = time.thread_time()
        function(*arguments)
        times.append(time.thread_time() - began - reading)

    return timed


def record(recorder, mode):
    """Yields each scene's name, its stretch of tape, and the sound's ms a frame at 60 frames a second."""
    app, library = recorder.app, recorder.app.services.library
    source, frames, heard = mode.start(library, Setup(mode.name, _SEED), EventBus()), [], []
    expert = mode.bots["expert"]
    app.sounding.update = _timed(app.sounding.update, frames)
    app.shell.show_title()
    yield "Title", recorder.roll(12), 1000 * np.mean(frames)
    for name, (begins, speed, seconds, *instead) in _SCENES[mode.name].items():
        app.clear_screen()
        recorder.roll(3)
        while not begins(source):
            assert not source.outcome, f"the run ended before '{name}'"
            play_tick(source, expert)
        match = mode.resume(library, SavedMatch.of(source), EventBus())
        observe = match.bus.observe
        match.bus.observe = lambda observer, observe=observe: observe(_timed(observer, heard))
        screen = app.shell.show_match(match)
        screen.session.clock.paused = True
        recorder.roll(60, until=lambda: app.services.sound.ready)
        instead[0](screen) if instead else screen.hand_over(expert)
        screen.session.set_speed(speed)
        frames.clear(), heard.clear()
        stretch = recorder.roll(seconds)
        yield name, stretch, 1000 * (sum(frames) + sum(heard)) / (60 * seconds)


def draw(scenes, file):
    from matplotlib.figure import Figure

    figure = Figure((18, 2.2 * len(scenes)), layout="constrained")
    for axes, (name, sides) in zip(figure.subplots(len(scenes)), scenes.items(), strict=True):
        with np.errstate(divide="ignore"):
            axes.specgram(
                sides.mean(axis=0), NFFT=2048, Fs=RATE, noverlap=1024, vmin=-100, vmax=-42, cmap="magma"
            )
        axes.set(yscale="log", ylim=(50, 16_000), ylabel=name)
    figure.savefig(file)


def main(folder, mode=DEFENSE.name):
    folder.mkdir(parents=True, exist_ok=True)
    recorder, scenes = Recorder(folder), {}
    print("| Scene | LUFS | Loudest 3 s | Peak, dBFS | ms a frame |\n|---|---|---|---|---|")
    for name, stretch, cost in record(recorder, _MODES[mode]):
        sides = scenes[name] = recorder.tape.cut(*stretch)
        starts = range(0, sides.shape[1] - 3 * RATE, RATE // 2)
        most = max(loudness(sides[:, start : start + 3 * RATE]) for start in starts)
        print(f"| {name} | {loudness(sides):.1f} | {most:.1f} | {peak(sides):.1f} | {cost:.3f} |", flush=True)
    draw(scenes, folder / "mix.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
