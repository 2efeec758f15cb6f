# What the player is told about saves. docs/languages.md has the glossary.

saves:
  title: Dein Spielstand

  empty: "Dein Spielstand ist leer, vielleicht nach einem Stromausfall. Die Datei bleibt als {file} erhalten."
  zeroed: "Dein Spielstand enthält nur Nullen, vielleicht nach einem Stromausfall. Die Datei bleibt als {file} erhalten."
  cut: "Dein Spielstand ist unvollständig, vielleicht nach einem Stromausfall oder abgebrochenem Kopieren. Die Datei bleibt als {file} erhalten."
  damaged: "Dein Spielstand ist beschädigt: {cause}. Die Datei bleibt als {file} erhalten."
  foreign: "Die Datei am Platz deines Spielstands stammt nicht aus Storm Gate Defenders. Sie bleibt als {file} erhalten."
  oversized: "Die Datei ist zu groß für einen echten Spielstand: {cause}. Sie bleibt als {file} erhalten."
  unreadable: "Dein Spielstand ließ sich nicht lesen ({cause}). Die Datei bleibt als {file} erhalten."
  newer: "Dein Spielstand stammt aus einer neueren Version des Spiels: {cause}. Er bleibt als {file} erhalten. Aktualisiere das Spiel, um damit weiterzuspielen."

  recovered: "Dein Fortschritt wurde aus der neuesten heilen Sicherung wiederhergestellt: {file}."
  missing: "Dein Spielstand fehlte, deshalb wurde dein Fortschritt aus der Sicherung {file} wiederhergestellt. Willst du von vorn anfangen, setze ihn in den Optionen zurück."
  no_backup: "Es gibt keine heile Sicherung, deshalb beginnt das Spiel von vorn. Falls du einen Spielstand exportiert hast, kannst du ihn importieren."
  elsewhere: "Damit die andere Datei unberührt bleibt, wird ab jetzt in {file} gespeichert."

  second_copy: "Das Spiel läuft bereits, und das andere Fenster verwaltet deinen Spielstand. Was du hier spielst, wird in {file} gespeichert. Soll das dein Spielstand werden, exportiere ihn hier und importiere ihn dort. Oder beende das Spiel und benenne die Datei in save.json um."
  spare_is_newer: "Du hast zuletzt in einem zweiten Fenster gespielt. Dieser Fortschritt steht in {file}. Um dort weiterzumachen, kopiere den Text der Datei und wähle in den Optionen „Import“."
  changed: "Ein anderes Programm hat deinen Spielstand ersetzt. Die Datei bleibt, wie sie ist, und ab jetzt wird in {file} gespeichert. Soll das dein Spielstand werden, beende das Spiel und benenne die Datei in save.json um."
  unwritable: "Dein Fortschritt ließ sich nicht in {file} speichern ({cause}). Dein letzter Spielstand ist sicher, und das Spiel versucht es weiter. Beendest du es vorher, exportiert es deinen Fortschritt in den temporären Ordner des Systems."
  rescued: "Dein Fortschritt lässt sich noch immer nicht speichern und wurde deshalb nach {file} exportiert. Heb die Datei auf: Kopiere ihren Text und wähle in den Optionen „Import“, um hier weiterzumachen."
  not_rescued: "Dein Fortschritt lässt sich nicht speichern, auch nicht als Kopie an anderer Stelle. Um ihn zu behalten, exportiere ihn in den Optionen und füge den Text an einem sicheren Ort ein."
  quit_anyway: Beenden
  backup_unwritable: "Dein Fortschritt wurde in {file} gespeichert, aber die Sicherung ließ sich nicht schreiben ({cause})."
  replay_unwritable: "Dein Fortschritt ist sicher, aber die Aufzeichnung {file} ließ sich nicht schreiben oder ändern ({cause})."

  needs_content: "Diese Partie lässt sich nicht fortsetzen: {cause}. Schalte das Paket ein, mit dem sie gespielt wurde, in den Optionen oder mit --pack. Der Spielstand bleibt als {file} erhalten."
  impossible: "Diese Partie lässt sich nicht fortsetzen: {cause}. Dein übriger Fortschritt ist sicher, und der Spielstand bleibt als {file} erhalten."

save_import:
  empty: "Es gibt nichts zu importieren. Kopiere zuerst einen exportierten Spielstand."
  zeroed: "Der Text enthält nur Nullen. Es wurde nichts geändert."
  cut: "Der Spielstand wurde nur zum Teil kopiert: {cause}. Kopiere ihn ganz und versuch es noch einmal."
  damaged: "Dieser Spielstand ist beschädigt: {cause}. Es wurde nichts geändert."
  foreign: "Der Text enthält keinen Spielstand von Storm Gate Defenders. Ein exportierter Spielstand beginnt mit STORMGATE-SAVE."
  oversized: "Der Text ist zu groß für einen echten Spielstand: {cause}. Es wurde nichts geändert."
  newer: "Dieser Spielstand stammt aus einer neueren Version des Spiels: {cause}. Aktualisiere das Spiel, um ihn zu importieren."
  several: "Der Text enthält mehrere Spielstände. Kopiere nur den, den du willst."
  needs_content: "Dieser Spielstand lässt sich hier nicht spielen: {cause}. Schalte das Paket ein, mit dem er gespielt wurde, in den Optionen oder mit --pack."
  impossible: "Dieser Spielstand lässt sich nicht spielen: {cause}. Es wurde nichts geändert."
  no_clipboard: "Die Zwischenablage ist leer oder nicht erreichbar. Kopiere einen exportierten Spielstand oder lege ihn in die Datei {cause} und versuch es noch einmal."

refusal:
  unpaid: In dieser Partie wird Resonanz weder verdient noch ausgegeben
  already_paid: Diese Resonanz gab es schon vor dem Zurückspulen

replay_check:
  refused: "{file} lässt sich nicht abspielen: {cause}"
  verified: "{file} ist bestätigt. Das Nachspielen von {commands} {commands|Befehl|Befehlen} stimmt mit {snapshots} {snapshots|Zwischenstand|Zwischenständen} und mit dem Ende in Welle {wave}, Tick {tick}, überein."
  partial: Die Aufzeichnung beginnt bei Tick {tick}. Was davor lag, wurde nicht unter diesen Regeln aufgezeichnet und ist nicht bestätigt.
  hash: "Hashwert: {hash}"
