# The settings panel.

settings:
  title: Optionen
  general: Allgemein
  accessibility: Barrierefreiheit
  controls: Steuerung
  language: Sprache
  language_about: Pakete können weitere hinzufügen.
  scale: Größe der Oberfläche
  scale_about: Schrift und Knöpfe, in Prozent.
  fullscreen: Vollbild
  fullscreen_about: "Jederzeit auch mit {hotkey} oder Alt+Enter."
  pause_behind: Im Hintergrund pausieren
  pause_behind_about: Wenn du zu einem anderen Fenster wechselst.
  speech: Sprachausgabe
  speech_about: "Liest Auswahl, Vorräte, Wellen und Warnungen vor. Taste: {hotkey}."
  motion: Weniger Bewegung
  motion_about: Keine Partikel, kein Wetter, kein Pulsieren. Nur der Kampf bewegt sich.
  system: "System ({state})"
  move_up: Nach oben
  move_down: Nach unten
  saves: Spielstand
  notation: Zahlenformat
  notation_about: "Für große Zahlen: 1,2 Mio. oder 1,23e6."
  standard: Standard
  scientific: Exponent
  speed: Animationstempo
  speed_about: Gilt für alle Animationen und damit fürs Spiel.
  times: "{speed}×"
  quality: Qualität
  quality_about: „Niedrig“ spart Leuchten und Partikel ein.
  high: Hoch
  low: Niedrig
  flashes: Aufblitzen und Wackeln
  flashes_about: „Aus“ schaltet beides völlig ab.
  switched_on: An
  switched_off: Aus
  autosave: Automatisch speichern
  autosave_about: Immer auch nach Wellen und beim Beenden.
  seconds: "{seconds} s"
  transfer: Export und Import
  transfer_about: Dein Spielstand als Text in der Zwischenablage.
  export: Export
  import: Import
  reset: Zurücksetzen
  reset_about: Löscht Partien, Fortschritt und Optionen.
  erase: Alles löschen
  percent: "{volume} %"
  master: Gesamt
  master_about: Alles zusammen.
  music: Musik
  music_about: Sie schwillt mit der Gefahr an.
  effects: Effekte
  effects_about: Kampf, Bau und Meldungen.
  interface: Oberfläche
  interface_about: Knöpfe, Reiter und Menüs.
  weather: Wetter
  weather_about: Regen, Wind und Donner.
  sound: Ton
  audible: Ton
  audible_about: "{hotkey} schaltet ihn jederzeit um."
  background: Im Hintergrund
  background_about: Während ein anderes Fenster aktiv ist.
  no_device: Kein Audiogerät gefunden.
  now_muted: "Der Ton ist aus. {hotkey} schaltet ihn wieder ein."
  now_audible: Der Ton ist an.
  elsewhere: Dieses Spiel wird in {file} gespeichert
  done: Fertig

  damaged: "Die Optionen ließen sich nicht lesen ({cause}). Die Datei bleibt als {file} erhalten, und es gelten die Standardwerte."
  unreadable: "{file} ließ sich nicht lesen ({cause}). Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert."
  newer: "{file} stammt aus einer neueren Version des Spiels (Format {cause}). Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert."
  unwritable: "Die Optionen ließen sich nicht in {file} speichern ({cause}). Sie gelten, bis du das Spiel beendest."
  dismiss: Schließen
