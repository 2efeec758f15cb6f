# The title screen, the menus and their messages. {name} is filled in by the game.

game:
  title: Storm Gate Defenders

settings:
  title: Settings
  damaged: "The settings could not be read ({cause}). The file is kept as {file}, and the defaults are in use."
  unreadable: "{file} could not be read ({cause}). It is left as it is, and changes will not be saved."
  newer: "{file} comes from a newer version of the game (format {cause}). It is left as it is, and changes will not be saved."
  unwritable: "The settings could not be saved to {file} ({cause}). They hold until the game is closed."
  dismiss: Close

key:
  space: Space
  enter: Enter
  escape: Esc

notice:
  saves: Your save
