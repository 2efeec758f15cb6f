# The gallery's pages of Expedition's towers, buildings and sites.

gallery:
  wing_defense: Defense
  wing_expedition: Expedition
  other_wing: The pages of {wing}

page:
  towers: Towers
  buildings: Buildings
  sites: Places

exhibit:
  towers_standard: Standard towers
  towers_standard_about: The towers without an element, firing now and then.
  towers_element: "{title}"
  towers_element_about: One element's Single, Focus and Mastery towers, firing now and then.
  towers_fusions: Fusions
  towers_fusions_about: The towers of two elements, firing now and then.
  towers_levels: Levels
  towers_levels_about: A tower grows with each level, and its plinth and badge change with its rank.
  towers_building: Building one
  towers_building_about: A tower is aimed, built, stacked and transformed, and all that is undone.
  buildings_buildings: Buildings
  buildings_buildings_about: At rest. Those that can be visited beckon.
  buildings_work: Work and income
  buildings_work_about: A Forge goes through a project while its neighbours pay.
  buildings_tiles: Terrain cards
  buildings_tiles_about: The pictures of terrain and path cards. They never stand on the map.
  buildings_fallbacks: Stand-ins
  buildings_fallbacks_about: For what a pack adds without a look of its own.
  sites_sites: Places
  sites_sites_about: The points of interest, waiting for a visit.
  sites_sources: Sources
  sites_sources_about: Each element's source, untapped.
  sites_mines: Mines
  sites_mines_about: Each element's source, with a mine on it.
  sites_visit: Found and used
  sites_visit_about: Three places come to light and beckon or threaten, until they are used.

caption:
  aimed: Aimed
  tower_built: Built
  stacked: Stacked
  transformed: Transformed
  taken_back: Undone
  too_dear: Too dear
  site_found: Found
  site_used: Used

specimen:
  fallback_tower: Tower
  fallback_building: Building
  fallback_site: Place
  fallback_tile: Terrain
