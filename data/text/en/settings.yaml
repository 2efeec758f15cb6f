# The settings panel.

settings:
  title: Settings
  general: General
  accessibility: Accessibility
  controls: Controls
  language: Language
  language_about: A pack can add more.
  scale: Interface scale
  scale_about: The size of text and buttons, in per cent.
  fullscreen: Fullscreen
  fullscreen_about: "{hotkey} and Alt+Enter switch it at any time."
  pause_behind: Pause in the background
  pause_behind_about: When you switch to another window.
  speech: Speech
  speech_about: "Reads out the focus, currencies, waves and warnings. Key: {hotkey}."
  motion: Reduced motion
  motion_about: No particles, weather or pulsing. Only the fight moves.
  system: "System ({state})"
  move_up: Move up
  move_down: Move down
  saves: Saves
  notation: Notation
  notation_about: "How large numbers are written: 1.2M or 1.23e6."
  standard: Standard
  scientific: Scientific
  speed: Animation speed
  speed_about: Scales every animation, and the game with them.
  times: "{speed}×"
  quality: Quality
  quality_about: Low drops the glow and most particles, for slow machines.
  high: High
  low: Low
  flashes: Screen flashes and shake
  flashes_about: Off removes every one of them.
  switched_on: "On"
  switched_off: "Off"
  autosave: Autosave interval
  autosave_about: Breaks, the end of a run and quitting always save.
  seconds: "{seconds} s"
  transfer: Export and import
  transfer_about: Your whole save as text, through the clipboard.
  export: Export
  import: Import
  reset: Hard reset
  reset_about: Erases your runs, your progress and your settings.
  erase: Erase everything
  percent: "{volume}%"
  master: Master
  master_about: Everything together.
  music: Music
  music_about: It builds with the threat.
  effects: Effects
  effects_about: The fight, building and news.
  interface: Interface
  interface_about: Buttons, tabs and menus.
  weather: Weather
  weather_about: Rain, wind and thunder.
  sound: Sound
  audible: All sound
  audible_about: "{hotkey} switches it at any time."
  background: In the background
  background_about: While another window is in use.
  no_device: No sound device was found.
  now_muted: "Sound is off. {hotkey} brings it back."
  now_audible: Sound is on.
  elsewhere: This game is being saved to {file}
  done: Done

  damaged: "The settings could not be read ({cause}). The file is kept as {file}, and the defaults are in use."
  unreadable: "{file} could not be read ({cause}). It is left as it is, and changes will not be saved."
  newer: "{file} comes from a newer version of the game (format {cause}). It is left as it is, and changes will not be saved."
  unwritable: "The settings could not be saved to {file} ({cause}). They hold until the game is closed."
  dismiss: Close
