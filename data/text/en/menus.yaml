# The title screen, the menus and their messages. {name} is filled in by the game.

game:
  title: Storm Gate Defenders

title:
  name: Storm Gate
  subtitle: Defenders
  motto: Raise Conduits, chain the lightning, hold the Gate.
  continue: Continue
  continue_trial: Continue Trial
  new_run: New run
  trials: Trials
  replays: Replays
  codex: Codex
  settings: Settings
  quit: Quit
  resonance: Resonance
  prestige: Prestiges
  version: Version {version}

games:
  defense: Defense
  defense_kind: Real-time tower defense
  expedition: Expedition
  expedition_kind: Hex-map deckbuilder
  bastion: Bastion
  bastion_kind: Tetromino roguelike

about:
  title: About this version
  tip: What it offers.
  defense: "Hold the Gate on a new map every run. Build Conduits and Hammers, attune them to {elements} elements, join them with Links, and weather the Overflow. Prestige makes the next run stronger.\n{difficulties} difficulties · {trials} Trials"
  expedition: "Plant a Gate in unknown land, and build the land, the towers and the monsters' own road out of cards. Beat the boss of wave {boss_wave}, then stop or press on.\n{terrains} terrains · {towers} towers · {buildings} buildings · {recipes} recipes · {sites} points of interest · {events} events · {tiers} tiers"
  bastion: "Fit tetrominoes into a rampart over the Gate, while the storm falls on it. Pieces that touch make each other stronger, and in a wave you move them in slow motion. Each run works towards new block types and perks.\n{shapes} shapes · {types} block types · {synergies} synergies · {enemies} enemies · {bosses} bosses · {perks} perks · {scenarios} scenarios"
  shared_title: In every game
  shared: "Each game has its own saved run. Every run is recorded, to watch, take over or rewind. Play by mouse, keyboard or gamepad, in {languages} languages, with speech, reduced motion and an interface that scales. Packs can change the looks, sounds, words and rules."

run:
  summary: Wave {wave} · {clock} · {difficulty}
  trial_summary: "{trial} · Wave {wave} · {clock}"
  practice_summary: Practice · {run}
  seed: Seed {seed}
  in_progress: In progress, at wave {wave}
  saved: Saved
  unclaimed: You would also give up a prestige worth {resonance} Resonance. To claim it, go back to the run and choose Prestige.

question:
  cancel: Cancel
  back: Back

new_run:
  heading: New run
  difficulty: Difficulty
  unlocks: Unlocks
  map: Map
  random: Random
  random_about: New Ley Lines every time. The pause menu shows the seed, in case you want the map again.
  daily: Seed of the day
  daily_about: The same map for everyone today. It changes at midnight UTC.
  typed: Your own seed
  typed_about: The same seed always makes the same map.
  any_seed: Any seed
  type_here: Type a number
  digits_only: A seed is made of the digits 0 to 9 only.
  too_large: That seed is too large. The largest is {largest}.
  no_seed: Type a seed first, or choose a random map.
  nothing_to_paste: The clipboard is empty or cannot be reached.
  begin: Begin
  replace_title: Replace your run?
  replace: "Your run in progress ({run}) will be lost. Your Resonance, and what it has bought, stays."
  replace_yes: Start new run
  replace_no: Keep my run
  continue_it: Continue my run

pause_menu:
  heading: Paused
  trial: Trial
  resume: Resume
  rewind: Rewind
  help: How to play
  codex: Codex
  settings: Settings
  restart: Restart
  trials: All Trials
  title: Save and go to the title
  quit: Save and quit
  restart_title: Restart this map?
  restart_body: "This run ({run}) will be lost, and you start again on the same map. Your Resonance, and what it has bought, stays."
  restart_yes: Restart
  restart_trial_title: Restart this Trial?
  restart_trial_body: "This attempt ({run}) will be lost. The stars that you have earned stay."
  replace_trial_title: Replace your Trial?
  replace_trial_body: "Your Trial in progress ({run}) will be lost. The stars that you have earned stay."

save_tools:
  exported_title: Save copied
  exported: Your save is on the clipboard. Paste it somewhere safe, or import it on another machine.
  exported_to_file_title: Save exported
  exported_to_file: "The clipboard could not be reached, so your save was written to {file}"
  export_failed_title: Not exported
  export_failed: The clipboard could not be reached, and no file could be written in its place.
  import_title: Import a save?
  import: "{contents}\n\nThis will replace the runs and the progress of every game. A copy of your present save stays in the save folder."
  import_yes: Import
  imported_title: Save imported
  imported: "{contents}"
  of_game: "{game}: {run}\n{figures}"
  figure: "{name}: {amount}"
  no_run: No run in progress
  import_failed_title: Not imported
  import_failed: "{reason}"
  reset_title: Erase everything?
  reset: The runs of every game, your Resonance, all that it has bought, your prestiges and all that you have unlocked will be erased. Hints start over. Language, display, accessibility and controls stay as they are; other settings go back to their defaults.
  reset_yes: Erase everything
  was_reset_title: All erased
  was_reset: The game is as it was on the first start.

key:
  space: Space
  enter: Enter
  escape: Esc
