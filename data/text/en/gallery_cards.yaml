# The gallery's page of Expedition's cards.

page:
  cards: Cards

exhibit:
  cards_land: Land and paths
  cards_towers: Towers
  cards_masteries: Focus and mastery
  cards_fusions: Fusions
  cards_buildings: Buildings
  cards_events: Events
  cards_about: A scene, the model that stands in it, and a frame. Shaders paint each once.
  cards_events_about: The emblem of each event, on the scene that is named below it.
