page:
  cards: Karten

exhibit:
  cards_land: Land und Pfade
  cards_towers: Türme
  cards_masteries: Fokus und Meisterschaft
  cards_fusions: Fusionen
  cards_buildings: Gebäude
  cards_events: Ereignisse
  cards_about: Eine Szene, das Modell darin und ein Rahmen. Shader malen jede Karte einmal.
  cards_events_about: Das Zeichen jedes Ereignisses, auf der Szene, die darunter genannt ist.
