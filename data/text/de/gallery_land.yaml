page:
  hexes: Karte

exhibit:
  hexes_terrain: "{title}"
  hexes_terrain_about: Es wächst Feld um Feld, verbindet sich mit seinesgleichen und macht einem Turm Platz.
  hexes_heath: Heide und Rand
  hexes_heath_about: Land ohne Gelände und die Felsen am Rand der Karte.
  hexes_fog: Nebel
  hexes_fog_about: Er wälzt sich über das Verborgene und weicht vom offenen Land zurück.
  hexes_road: Pfad
  hexes_road_about: Er wird verlängert und verzweigt; das Land daneben bremst und vergiftet.
  hexes_planted_gate: Tor
  hexes_planted_gate_about: Es schwillt mit einer Stufe an; schwinden die Leben, reißt es, raucht und fällt.
  hexes_marks: Markierungen
  hexes_marks_about: Was eine gehaltene Karte bewirken würde und worauf gezeigt wird.

caption:
  road_laid: Verlängert
  road_branched: Verzweigt
  road_fouled: Gebremst und vergiftet
  recipe_aimed: Ein Rezept entstünde
  route_aimed: Die neue Route
  reach_aimed: Die Reichweite eines Turms
  aim_refused: Abgelehnt
  hex_selected: Angezeigt, gewählt und empfohlen
