gallery:
  wing_defense: Verteidigung
  wing_expedition: Expedition
  other_wing: Die Seiten für {wing}

page:
  towers: Türme
  buildings: Gebäude
  sites: Orte

exhibit:
  towers_standard: Standardtürme
  towers_standard_about: Die Türme ohne Element. Ab und zu feuern sie.
  towers_element: "{title}"
  towers_element_about: Einfacher Turm, Fokus und Meisterschaft eines Elements. Ab und zu feuern sie.
  towers_fusions: Fusionen
  towers_fusions_about: Die Türme aus zwei Elementen. Ab und zu feuern sie.
  towers_levels: Stufen
  towers_levels_about: Ein Turm wächst mit jeder Stufe; Sockel und Abzeichen wechseln mit seinem Rang.
  towers_building: Turmbau
  towers_building_about: Ein Turm wird geplant, gebaut, gestapelt und verwandelt, dann wird alles zurückgenommen.
  buildings_buildings: Gebäude
  buildings_buildings_about: In Ruhe. Was sich besuchen lässt, macht auf sich aufmerksam.
  buildings_work: Arbeit und Ertrag
  buildings_work_about: Eine Schmiede arbeitet an einem Projekt, während ihre Nachbarn Ertrag bringen.
  buildings_tiles: Geländekarten
  buildings_tiles_about: Die Bilder der Gelände- und Pfadkarten. Auf dem Land stehen sie nie.
  buildings_fallbacks: Platzhalter
  buildings_fallbacks_about: Für alles, was ein Paket ohne eigenes Aussehen hinzufügt.
  sites_sites: Orte
  sites_sites_about: Die besonderen Orte, die auf einen Besuch warten.
  sites_sources: Quellen
  sites_sources_about: Die Quelle jedes Elements, unerschlossen.
  sites_mines: Minen
  sites_mines_about: Die Quelle jedes Elements mit einer Mine darauf.
  sites_visit: Entdeckt und genutzt
  sites_visit_about: Drei Orte kommen ans Licht und locken oder drohen, bis sie genutzt sind.

caption:
  aimed: Geplant
  tower_built: Gebaut
  stacked: Gestapelt
  transformed: Verwandelt
  taken_back: Zurückgenommen
  too_dear: Zu teuer
  site_found: Entdeckt
  site_used: Genutzt

specimen:
  fallback_tower: Turm
  fallback_building: Gebäude
  fallback_site: Ort
  fallback_tile: Gelände
