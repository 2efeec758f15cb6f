# The artists' gallery. {name} is filled in by the game.

gallery:
  quit: Quit (Esc)
  restart: From the start (R)
  back: One frame back (,)
  pause: Pause or play (Space)
  forward: One frame on (.)
  zoom_out: Zoom out (-)
  fit: Fit the exhibit (0). The game is at about 1×
  zoom_in: Zoom in (+)
  bare: Hide the panels (H)
  bare_hint: H brings the panels back
  hide: Hide
  help: Keys (F1)
  keys: Keys
  flashes: Flashes
  flashes_tip: Screen flashes and shake, as in the game's settings (F)
  low: Low
  high: High
  page: "{title} · {page}/{pages}"
  page_back: The page before (Left)
  page_on: The next page (Right)
  column_list: Exhibits
  column_inspector: Files
  slower: Slower, and round to full speed (S)
  other_quality: High or low quality (Q)
  times: "{factor}×"
  clock: "{elapsed} / {seconds} s"
  line: line {line}
  advice: Save any of these files and the exhibit changes. Click one to copy its path.
  shared: "{folder}, shared with much else"
  copy: Click to copy
  copied: Copied {place}
  no_clipboard: There is no clipboard here. The path is {place}
  reloaded: Reloaded {files}
  unused: Nothing draws {file} yet. Name it in the look file
  misplaced: Nothing draws {file}. To replace the game's, save it as {meant}
  elsewhere: "{news}. Click here or press G for {exhibit}"
  reloaded_many: Reloaded {files} and {count} more

gallery_keys:
  exhibit: Up, Down
  exhibit_does: The exhibit before or after
  page: Left, Right
  page_does: The page before or after
  pause: Space
  pause_does: Pause. A paused exhibit still reloads
  step: Comma, Full stop
  step_does: One frame back or on
  restart: R
  restart_does: From the start
  speed: S
  speed_does: Slower, and round to full speed
  zoom: Wheel, +, -, 0
  zoom_does: Zoom in, zoom out, fit
  pan: Drag, Shift + arrows
  pan_does: Move the picture
  quality: Q
  quality_does: High or low quality
  flashes: F
  flashes_does: Screen flashes and shake, on or off
  go: G
  go_does: Go to the file that was just reloaded
  bare: H
  bare_does: Hide or show the panels
  focus: Tab, Enter
  focus_does: Reach and press any control
  quit: Esc
  quit_does: Quit

page:
  gate: Gate
  conduits: Conduits
  links: Links
  enemies: Enemies
  statuses: Statuses
  weapons: Weapons
  pickups: Pickups
  land: Land
  storm: Storm
  effects: Effects
  title: Title

# An exhibit's title, and what it shows.
exhibit:
  gate_whole: The Gate
  gate_whole_about: At full health, and then with the Overload ready.
  gate_damage: Damage
  gate_damage_about: Four blows take it from whole to a tenth of its health.
  gate_fall: Fall
  gate_fall_about: The last blow, and what is left.
  gate_swelling: Swelling
  gate_swelling_about: Deaths send sparks down the Ley Line, and the Gate swells as it takes them.
  gate_purify: Purify
  gate_purify_about: Repairs the Gate, and sends a wave of light along the Ley Lines.
  gate_trades: Trades
  gate_trades_about: A Purge, an Overcharge, a perk and a new element.
  gate_prestige: Prestige
  gate_prestige_about: The surge that ends a run.
  gate_tier: From prestige {count}
  gate_tier_about: The Gate of this tier, with its honours. The Storm page has the tier's whole field.

  conduits_all: All elements
  conduits_all_about: A new Conduit of each element.
  conduit_plain: Plain
  conduit_plain_about: Made plain, and then fully upgraded.
  conduit_element: "{element}"
  conduit_element_about: Attuned, then fully upgraded, then mastered.
  conduits_levels: Upgrade levels
  conduits_levels_about: Each upgrade by itself, from none to the most. Each has a gauge about the base.
  conduits_upgrading: Upgrading
  conduits_upgrading_about: Every level, bought in turn.
  conduits_mastery: Mastery
  conduits_mastery_about: An element's aura at each level of its Mastery.
  conduits_legendary: Legendary
  conduits_legendary_about: The Conduit that a prestige grants, in each element.
  conduit_status: "{status}"
  conduit_status_about: This status on a Conduit of each element.
  conduits_building: Build, move, sell, undo
  conduits_building_about: A Conduit is built, moved and sold, and two of those are undone.
  conduits_advanced: Tier 3 chosen
  conduits_advanced_about: The Gate hands an advanced upgrade to every Conduit.

  enemies_all: All enemies
  enemies_all_about: Side by side, to compare sizes and silhouettes.
  enemy_walk: "{enemy}"
  enemy_walk_about: It walks on the spot, and then moves off and leaves its trail.
  enemy_wounds: "{enemy}: wounds"
  enemy_wounds_about: From whole to nearly dead, with its health bar.
  enemy_arrival: "{enemy}: arrival"
  enemy_arrival_about: It comes through a rift.
  enemy_hit: "{enemy}: hit"
  enemy_hit_about: Struck once a second, in the light of a Conduit.
  enemy_blink: "{enemy}: blink"
  enemy_blink_about: It flickers, fades and comes back further on.
  enemy_brood: "{enemy}: minions"
  enemy_brood_about: A wound makes it shed minions.
  enemy_death: "{enemy}: death"
  enemy_death_about: It dies, and its orb leaves for the Gate.

  enemy_status: "{status}"
  enemy_status_about: On every enemy. It stacks up if it can, and then they walk on with it.
  enemy_status_unseen: "{status}"
  enemy_status_unseen_about: The rules have this status, but nothing draws it. Give it an entry under `statuses` in data/look/defense.yaml.
  statuses_on: "{enemy}: every status"
  statuses_on_about: Under each status, and under all of them at once.

  shot: "{element} shot"
  shot_about: Fired and landing, first from a new Conduit and then with full damage.
  impact: "{impact}"
  impact_about: What a shot with this impact does where it lands, and to those nearby.
  links_all: Attuned Links
  links_all_about: All of them, side by side. Each must differ in form as well as in colour.
  attuned: "{link}"
  attuned_about: "Between {first} and {second}: the Link, and what it does to those that cross it."
  links_attuning: Attuning a Link
  links_attuning_about: Its new look grows in from both ends.
  links_dark: Dark Links
  links_dark_about: A Conduit is stunned. Its Links go dark and its Circuit dims, until it recovers.
  links_planned: Planned Link
  links_planned_about: While it is dragged, with the Circuit that it would close.
  links_circuit: Circuit
  links_circuit_about: Closed, standing and broken.
  links_eruption: Eruption
  links_eruption_about: An Overload is aimed, and then erupts inside a Circuit.
  weapons_link: Link
  weapons_link_about: Made, standing and broken.
  weapons_crossing: Crossing a Link
  weapons_crossing_about: The Link flares as each enemy walks through it.
  weapons_zap: Zap
  weapons_zap_about: The Gate strikes one enemy.
  weapons_overload: Overload
  weapons_overload_about: The Gate strikes all that is near, and charges the Conduits.
  blow: "Hit: {cause}"
  blow_about: A hit of this cause.

  pickups_orb: Energy Orb
  pickups_orb_about: A richer orb is larger, and one whose time runs out fades.
  pickups_spark: Charge Spark
  pickups_spark_about: It bursts, hangs and is gone.
  pickups_crystal: Resonance Crystal
  pickups_crystal_about: It appears, is pointed at and is collected.
  pickups_markers: Markers
  pickups_markers_about: Ranges and previews, as the mouse puts them on the field.
  pickups_numbers: Numbers
  pickups_numbers_about: Each style of floating number.

  land_map: The map
  land_map_about: A whole map with every Ley Line awake, as a wide window shows it.
  land_ground: Ground
  land_ground_about: Baked once for each map and view, and lit every frame.
  land_ley_line: Ley Line
  land_ley_line_about: In its channel, and the wave of light that ends a wave.
  land_rift: Rift
  land_rift_about: In a break, and in the countdown to a wave.
  land_junction: Junction
  land_junction_about: Affordable, under the mouse, and too dear.
  land_expansion: New junction
  land_expansion_about: Ley Line Expansion raises it, and an undo sinks it.
  land_branch: New branch
  land_branch_about: It tears open, lies dormant and wakes.
  landmark: "Landmark: {landmark}"
  landmark_about: Carved into the ground where nothing will be built.

  storm_rain: Rain and cloud
  storm_rain_about: The weather before any prestige. Low quality has less of it.
  storm_lightning: Lightning
  storm_lightning_about: Far more often than in the game, but within the flash limit.
  storm_corruption: Corruption
  storm_corruption_about: It creeps out from the rifts as the meter rises, and draws back as it falls.
  storm_blight: Corruption, close up
  storm_blight_about: The veins and the edge, with the meter half full.
  storm_overflow: The Overflow
  storm_overflow_about: The sky turns, the horde comes, and the Gate survives.
  first_world: The first world
  first_world_about: A run well under way, before any prestige.
  world: World of prestige {count}
  world_about: A run well under way, in this tier's sky and hues.

  effect: "{effect}"
  effect_about: By itself, at the size that the look file gives. A bolt or a beam comes from the left.

  backdrop: Backdrop
  backdrop_about: The Gate in the storm, behind the title.

# Under an exhibit, as it plays.
caption:
  gate_ready: Overload ready
  health: "{percent}%"
  purge: Purge
  overcharge: Overcharge
  perk: A perk is bought
  element: An element is bought
  upgraded: Fully upgraded
  mastered: Mastered
  level: "{stat}, level {level}"
  mastery: Mastery level {level}
  built: Built
  moved: Moved
  sold: Sold
  undone: Undone
  all: All
  worth: Worth {value}
  expired: Its time runs out
  aiming: About to Zap
  pointed: Under the mouse
  collected: Collected
  selected: Selected
  linking: Dragged to a Conduit
  moving: Dragged to a junction
  placing: About to build
  refused: Refused
  wave_complete: Wave complete
  imminent: Countdown
  affordable: Affordable
  too_dear: Too dear
  dormant: Dormant
  awake: Awake
  corruption: Corruption {percent}%
  survived: Survived

# Short names, by key. Effects and styles of number go by their keys, which is what an artist edits.
specimen:
  spawn: Spawn
  wraith: Wraith
  titan: Titan
  mired: Mired
  marked: Marked
  chilled: Chilled
  plain_link: Plain
  dark_link: Dark
  burning: Burning
  smouldering: Smouldering
  molten: Molten
  eclipsed: Eclipsed
  scoured: Scoured
  overloaded: Overloaded
  rallied: Rallied
  legendary: Legendary
  temple: Temple
  chasm: Chasm
  stones: Stones
  tree: Tree
  sword: Sword
  fungus: Fungus
  column: Column
