# What the player is told about saves. {file} and {cause} are filled in by the game.

saves:
  title: Your save

  # What was wrong with the file. One of the next group follows.
  empty: "Your save file is empty, perhaps after a power cut. It is kept as {file}."
  zeroed: "Your save file holds only zeros, perhaps after a power cut. It is kept as {file}."
  cut: "Your save file is cut short, perhaps by a power cut or an unfinished copy. It is kept as {file}."
  damaged: "Your save file is damaged: {cause}. It is kept as {file}."
  foreign: "The file in place of your save is not a Storm Gate Defenders save. It is kept as {file}."
  oversized: "Your save file is too big to be a real save: {cause}. It is kept as {file}."
  unreadable: "Your save file could not be read ({cause}). It is kept as {file}."
  newer: "Your save comes from a newer version of the game: {cause}. It is kept as {file}. Update the game to play on from it."

  # What the game did about it.
  recovered: "Your progress was restored from the newest good backup, {file}."
  missing: "Your save file was missing, so your progress was restored from the backup {file}. To start afresh, reset your progress in the settings."
  no_backup: "No good backup was found, so the game starts afresh. If you have exported a save, you can import it."
  elsewhere: "So that the other file stays untouched, what you play now is saved to {file}."

  second_copy: "The game is already running, and that window looks after your save. What you play here is saved to {file} instead. To make it your save, export it here and import it there, or close the game and rename that file to save.json."
  spare_is_newer: "You last played in a second window, and that progress is in {file}. To go on from there, copy that file's text and choose Import in the settings."
  changed: "Another program has replaced your save file, and it is left as it is. What you play now is saved to {file} instead. To make that your save, close the game and rename it to save.json."
  unwritable: "Your progress could not be saved to {file} ({cause}). Your last save is safe, and the game keeps trying. If you quit before this is fixed, it exports your progress to the system's temporary folder."
  rescued: "Your progress still cannot be saved, so it was exported to {file}. Keep that file: copy its text and choose Import in the settings to go on from here."
  not_rescued: "Your progress cannot be saved, and no copy could be written elsewhere. To keep it, export it in the settings and paste the text somewhere safe."
  quit_anyway: Quit
  backup_unwritable: "Your progress was saved to {file}, but its backup could not be written ({cause})."
  replay_unwritable: "Your progress is safe, but the replay {file} could not be written or changed ({cause})."

  # A run that cannot be continued.
  needs_content: "This run cannot be continued: {cause}. Switch on the pack that it was played with, in the settings or with --pack. The save is kept as {file}."
  impossible: "This run cannot be continued: {cause}. Your other progress is safe, and the save is kept as {file}."

save_import:
  empty: "There is nothing to import. Copy an exported save first."
  zeroed: "That text holds only zeros. Nothing was changed."
  cut: "Only part of the save was copied: {cause}. Copy all of it and try again."
  damaged: "That save is damaged: {cause}. Nothing was changed."
  foreign: "That text holds no Storm Gate Defenders save. An exported save begins with STORMGATE-SAVE."
  oversized: "That text is too big to be a real save: {cause}. Nothing was changed."
  newer: "That save comes from a newer version of the game: {cause}. Update the game to import it."
  several: "That text holds more than one save. Copy only the one that you want."
  needs_content: "That save cannot be played here: {cause}. Switch on the pack that it was played with, in the settings or with --pack."
  impossible: "That save cannot be played: {cause}. Nothing was changed."
  no_clipboard: "The clipboard is empty or cannot be reached. Copy an exported save, or put it in the file {cause}, and try again."

refusal:
  unpaid: This match neither earns nor spends Resonance
  already_paid: This wave paid that Resonance before the rewind

# What `stormgate replay` prints.
replay_check:
  refused: "{file}: cannot be played: {cause}"
  verified: "{file}: verified. A rerun of its {commands} {commands|command|commands} agrees with its {snapshots} {snapshots|snapshot|snapshots} and with its end, at wave {wave}, tick {tick}."
  partial: It begins at tick {tick}. What came before was not recorded under these rules, and is not verified.
  hash: "Hash: {hash}"
