faults:
  title: Eine Datei ist fehlerhaft
  more: "und {count} {count|weiterer|weitere}"
  advice: Die letzte heile Fassung bleibt in Gebrauch, falls es eine gibt. Speichere die Datei, um es erneut zu versuchen.
