# The packs menu. {name} is filled in by the game.

packs:
  title: Packs
  open: Packs
  about: A pack changes the game's looks, sounds, words or rules. Where two change the same thing, the upper one wins.
  undescribed: No description.
  room: Put a pack's folder into your packs folder, and it is listed here.
  folder: Your packs folder
  open_folder: Open folder
  not_opened: "No file manager answered. The folder is:\n\n{folder}"
  looks: Looks
  sounds: Sounds
  words: Words
  trials: Trials
  rules: Rules
  new_rules: New rules hold for your saved run too, and what you earn under them stays in your profile.
  fixed: "From the command line, over all of these: {packs}"
  at_once: No restart is needed.
  leaves_run: Applying saves your run and goes to the title.
  apply: Apply
  copy: Make a copy
  copy_about: Puts this pack's files into your packs folder, for you to change.
  copied_title: Pack copied
  copied: "Your copy is in {folder}, and takes the place of the original. While it is on, a saved shader, picture or look file shows at once."
  not_copied_title: Not copied
  not_copied: "The pack could not be copied ({cause})."
  refused_title: A pack cannot be used
  refused: "{pack}: {cause}\n\nSwitch it off, or mend it. The command 'stormgate check --pack FOLDER' lists every mistake."
  left_out: "The pack '{file}' was left out: {cause}\n\nMend it, or switch it off under Packs in the settings."
  run_title: This affects your run
  changes_run: "Your run ({run}) will go on under the new rules.\n\nIt keeps its map, Conduits and currencies. If the new rules allow fewer upgrade levels, those above the limit go when you continue it."
  strands: "With these packs your run ({run}) cannot be continued: {cause}.\n\nIt stays saved, and goes on when you switch back, unless you start a new run in its place."

pack_about:
  aurora: "A polar night: Ley Lines of northern light, and snowflakes for crystals. An example to copy."
