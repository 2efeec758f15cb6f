# What the player is told when the game cannot start or has to stop.

graphics:
  no_display: "Das Spiel kann kein Fenster öffnen, weil DISPLAY nicht gesetzt ist. Starte es von einem Desktop aus oder unter xvfb-run."
  no_xwayland: "Das Spiel kann kein Fenster öffnen, weil DISPLAY nicht gesetzt ist. Unter Wayland braucht es XWayland: Installiere es oder schalte es ein."
  display_refused: "Das Spiel kann kein Fenster öffnen, weil das Display „{name}“ nicht antwortet. Starte es von einem Desktop aus, mit dem Konto, das dort angemeldet ist."
  no_window: "Das Spiel kann kein Fenster mit OpenGL 3.3 öffnen."
  no_buffer: "Das Spiel kann keinen Offscreen-Puffer mit OpenGL 3.3 öffnen."
  too_old: "Das Spiel braucht OpenGL 3.3, und dein Grafiktreiber ({driver}) ist älter."

  # One of these follows.
  update_windows: "Installiere den neuesten Treiber vom Hersteller deiner Grafikkarte: AMD, Intel oder NVIDIA. Remotedesktop und virtuelle Maschinen haben oft kein OpenGL."
  update_macos: "Aktualisiere macOS. Eine virtuelle Maschine hat womöglich kein OpenGL."
  update_linux: "Aktualisiere den Treiber. Ist die Grafikkarte selbst zu alt, starte das Spiel mit LIBGL_ALWAYS_SOFTWARE=1. Dann zeichnet der Prozessor, allerdings langsamer."
  missing: "Nicht gefunden: {libraries}."
  install: "Installiere die OpenGL-Pakete von Mesa oder den Treiber vom Hersteller deiner Grafikkarte."
  install_with: "So installierst du die Grafiktreiber: {command}"

failure:
  bad_files: "Mit diesen Dateien kann das Spiel nicht laufen. Wenn du sie nicht verändert hast, installiere es neu. Dein Spielstand ist sicher.\n\n{cause}"
  unexpected: "Das Spiel musste wegen eines unerwarteten Fehlers beendet werden. Dein letzter Spielstand ist sicher.\n\nDie Einzelheiten stehen in dieser Datei. Bitte hänge sie an, wenn du den Fehler meldest:\n{file}"
  unexpected_no_log: "Das Spiel musste wegen eines unerwarteten Fehlers beendet werden. Dein letzter Spielstand ist sicher. Ein Protokoll ließ sich nicht schreiben.\n\n{cause}"
  crashed_starting: "Beim letzten Mal ist das Spiel schon beim Start abgestürzt. Wenn das wieder passiert, aktualisiere deinen Grafiktreiber.\n\nDie Einzelheiten stehen in dieser Datei:\n{file}"

  # In the game's own window.
  title: Etwas ist schiefgegangen
  crashed: "Das Spiel wurde beim letzten Mal unerwartet beendet. Dein letzter Spielstand ist sicher. Wenn du das meldest, hänge bitte die Datei {file} an."
  in_background: "Eine Aufgabe im Hintergrund ist fehlgeschlagen. Du kannst weiterspielen. Wenn du das meldest, hänge bitte die Datei {file} an."
  show_folder: Ordner zeigen
  close: Schließen
