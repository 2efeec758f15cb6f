# The packs menu. docs/languages.md has the glossary.

packs:
  title: Pakete
  open: Pakete
  about: Ein Paket ändert Grafik, Ton, Texte oder Regeln des Spiels. Ändern zwei dasselbe, gewinnt das obere.
  undescribed: Keine Beschreibung.
  room: Lege den Ordner eines Pakets in deinen Paketordner, dann erscheint es hier.
  folder: Dein Paketordner
  open_folder: Ordner öffnen
  not_opened: "Es hat sich kein Dateimanager gemeldet. Der Ordner ist:\n\n{folder}"
  looks: Grafik
  sounds: Ton
  words: Texte
  trials: Prüfungen
  rules: Regeln
  new_rules: Neue Regeln gelten auch für deine gespeicherte Partie. Was du damit verdienst, bleibt in deinem Profil.
  fixed: "Von der Befehlszeile, mit Vorrang vor allen: {packs}"
  at_once: Ein Neustart ist nicht nötig.
  leaves_run: Das speichert deine Partie und führt ins Hauptmenü.
  apply: Anwenden
  copy: Kopieren
  copy_about: Legt die Dateien dieses Pakets in deinen Paketordner, damit du sie ändern kannst.
  copied_title: Paket kopiert
  copied: "Deine Kopie liegt in {folder} und ersetzt das Original. Solange sie aktiv ist, siehst du gespeicherte Shader, Bilder und Look-Dateien sofort."
  not_copied_title: Nicht kopiert
  not_copied: "Das Paket ließ sich nicht kopieren ({cause})."
  refused_title: Ein Paket ist unbrauchbar
  refused: "{pack}: {cause}\n\nSchalte es aus oder repariere es. Der Befehl „stormgate check --pack ORDNER“ listet alle Fehler auf."
  left_out: "Das Paket „{file}“ wurde ausgelassen: {cause}\n\nRepariere es oder schalte es in den Optionen unter „Pakete“ aus."
  run_title: Das betrifft deine Partie
  changes_run: "Deine Partie ({run}) geht mit den neuen Regeln weiter.\n\nKarte, Pylonen und Vorräte bleiben. Erlauben die neuen Regeln weniger Ausbaustufen, verfallen die überzähligen, sobald du weiterspielst."
  strands: "Mit diesen Paketen lässt sich deine Partie ({run}) nicht fortsetzen: {cause}.\n\nSie bleibt gespeichert und geht weiter, wenn du zurückwechselst, sofern du keine neue beginnst."

pack_about:
  aurora: "Eine Polarnacht: Leylinien aus Nordlicht, Schneeflocken als Kristalle. Ein Beispiel zum Kopieren."
