# What the player is told when the game cannot start or has to stop.

graphics:
  no_display: "The game cannot open a window, because DISPLAY is not set. Start it from a desktop, or under xvfb-run."
  no_xwayland: "The game cannot open a window, because DISPLAY is not set. On Wayland it needs XWayland: install that or turn it on."
  display_refused: "The game cannot open a window, because the display '{name}' does not answer. Start it from a desktop, as the user who is logged in there."
  no_window: "The game cannot open a window with OpenGL 3.3."
  no_buffer: "The game cannot open an offscreen buffer with OpenGL 3.3."
  too_old: "The game needs OpenGL 3.3, and your graphics driver ({driver}) is older."

  # One of these follows.
  update_windows: "Install the newest driver for your graphics card from its maker: AMD, Intel or NVIDIA. Remote Desktop and virtual machines often have no OpenGL."
  update_macos: "Update macOS. A virtual machine may have no OpenGL."
  update_linux: "Update the driver. If the graphics card itself is too old, start the game with LIBGL_ALWAYS_SOFTWARE=1, and the processor will draw it, more slowly."
  missing: "Not found: {libraries}."
  install: "Install Mesa's OpenGL packages, or the driver from your graphics card's maker."
  install_with: "To install the graphics drivers, run: {command}"

failure:
  bad_files: "The game cannot run with the files as they are. If you have not changed them, install it again. Your save is safe.\n\n{cause}"
  unexpected: "The game has met an unexpected error and had to close. Your last save is safe.\n\nThe details are in this file. Please include it if you report the error:\n{file}"
  unexpected_no_log: "The game has met an unexpected error and had to close. Your last save is safe. No log could be written.\n\n{cause}"
  crashed_starting: "Last time, the game crashed while it was starting. If that happens again, update your graphics driver.\n\nThe details are in this file:\n{file}"

  # In the game's own window.
  title: Something went wrong
  crashed: "The game closed unexpectedly last time. Your last save is safe. If you report this, please include the file {file}."
  in_background: "A task in the background has failed. You can play on. If you report this, please include the file {file}."
  show_folder: Show the folder
  close: Close
