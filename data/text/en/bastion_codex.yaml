bastion:
  codex.play_section: Basics
  codex.shapes_section: Shapes
  codex.types_section: Types
  codex.synergies_section: Synergies
  codex.enemies_section: Enemies
  codex.bosses_section: Bosses
  codex.growth_section: Growth
  codex.progress_section: Unlocks
  codex.controls_section: Controls

  codex.run: A run
  codex.run_about: Corruption falls from the sky onto the Gate, and you build a rampart of pieces over it. A scenario is a series of encounters, each of a random number of waves. Pieces, Gold, boons and Health last through all of it. Beat the last boss to win.
  codex.phase_break: Break
  codex.phase_break_about: No clock runs. Choose boons, take an offer of the draft, buy and sell, and move any piece for free.
  codex.phase_wave: Wave
  codex.phase_wave_about: Pieces fire by themselves. Move one at a time in slow motion, and fire the Overload.
  codex.board: Pieces
  codex.board_about: A piece floats where you put it. Its shape sets how it fires, its turn where, and its type what else it does. It stops the enemies in its columns, and they gnaw at it. {dark} Pieces in the tray do not fight.
  codex.waves: Waves
  codex.waves_about: The sky shows what will fall in each column, and a wave falls exactly so. It comes in {flurries} {flurries|flurry|flurries}, each in a band of columns, so a few pieces that move can do the work of many. An enemy that gets through costs less Health the more you have wounded it. A wave pays XP and Gold, and {flawless}% more Gold if nothing got through.
  codex.draft: The draft
  codex.draft_about: "Before each wave, take one of {offered} offers for free, or skip them for {gold} Gold. Try any on the board: it is taken only when you put it down. Shapes are dealt from a bag that holds one of each, so none stays away for long."
  codex.dodging: Dodging
  codex.dodging_about: A barrage marks its cells at least {warning} s ahead, and hits whatever stands there then, even if its enemy has died. A lifted piece is not hit, so even on a full board you can hold it up until the shot has landed and then put it back. Meanwhile it neither fires, stops anything nor gives synergies, and it is away for at least {move} s. {focus} Nothing can be lifted in a pause.

  codex.chart: Chart
  codex.chart_about: A synergy counts for each edge that two pieces share. Percentages add up, but each × multiplies again.
  codex.market: Market
  codex.market_about: It is stocked anew in each break, and prices rise with the waves. You pay only when you put a piece down, or pick the piece to change.
  codex.levels: Upgrades
  codex.levels_about: Each upgrade raises a piece by a level, up to level {most}. It multiplies all that the piece gets from elsewhere, so give it to one with many synergies.
  codex.traits: Traits
  codex.traits_about: A piece holds up to {most} {most|trait|traits}, and keeps them through a change of shape or type.
  codex.boons: Boons
  codex.boons_about: Kills bring XP. Each new level lets you choose one of {offered} boons, which lasts for the run.
  codex.stats: Stats
  codex.stats_about: Chances add up from hit to hit, so 20% is exactly every fifth. A critical hit deals {factor} times the damage.
  codex.unlocks: Block types
  codex.unlocks_about: A type that you have unlocked joins the draft and the market from your next run on, with all its synergies.
  codex.perks: Perks
  codex.perks_about: Every perk that you have earned is in force in each later run.
  codex.records: Records
  codex.records_about: Your bests, each from a single run, won or lost. They unlock block types and perks.

  codex.mouse: Mouse
  codex.mouse_about: A piece that cannot go where you put it goes back, at no cost.
  codex.mouse_move_how: Drag a piece, or click it and then a cell
  codex.mouse_move: Move it
  codex.mouse_turn_how: Right-click or wheel, with a piece in hand
  codex.mouse_turn: Turn it
  codex.mouse_offer_how: Drag a piece on offer to the board
  codex.mouse_offer: Try it, and take it
  codex.mouse_change_how: Drag an upgrade or a mutation to a piece
  codex.mouse_change: Change that piece
  codex.mouse_stow_how: Drag a piece to the tray, or to Sell
  codex.mouse_stow: Keep it for later, or sell it
  codex.mouse_lift_how: Press on a piece in a wave
  codex.mouse_lift: Lift it, in slow motion
  codex.mouse_overload_how: Right-click a column in a wave
  codex.mouse_overload: Fire the Overload
  codex.keys: Keys
  codex.keys_about: You can change them in the settings.
  codex.pad: Gamepad
  codex.pad_about: With {shift} held, the jump to the next piece goes backwards.

  codex.a_second: "{count} a second"
  codex.cells: "{count} {count|cell|cells}"
  codex.cells_a_second: "{count} {count|cell|cells} a second"
  codex.size: "{columns} columns, {rows} rows"
  codex.span: "{fewest} to {most}"
  codex.dearer: "{first} Gold, and {more} more each time in a break"
  codex.plain_enemies: "{count} times the health of the wave's plainest enemy"
  codex.row_damage: What the row's pieces deal in {seconds} s
  codex.turns: Turn by turn, it fires {aims}
  codex.usual: "{factor} × the wave's usual"
  codex.unlocked: Unlocked
  codex.so_far: "{count} of {of}"
  codex.won: Won
  codex.after: First win {scenario}

  codex.fact_gate: The Gate's Health
  codex.fact_mending: Mended after an encounter
  codex.fact_gold: Gold at the start
  codex.fact_pieces: Pieces at the start
  codex.fact_board: Board
  codex.fact_tray: Places in the tray
  codex.fact_piece: A piece's health
  codex.fact_strength: Damage
  codex.fact_width: Width
  codex.fact_gives: Leaves enemies
  codex.fact_damage: Damage of a hit
  codex.fact_rate: Fire rate
  codex.fact_reach: Radius of its zone
  codex.fact_besides: Besides
  codex.fact_price: Price, of the usual
  codex.fact_unlock: To unlock it
  codex.fact_you: You
  codex.fact_between: Between
  codex.fact_kind: Kind
  codex.fact_counter: Counter
  codex.fact_health: Health
  codex.fact_speed: Speed
  codex.fact_gnaw: Base damage of its bite
  codex.fact_shot: Base damage of its shot
  codex.fact_first_wave: First wave
  codex.fact_scenario: Scenario
  codex.fact_more_of: Brings more of
  codex.fact_stalls: Stalls
  codex.fact_reroll: Reroll
  codex.fact_resale: A sale gives back

  codex.column_synergy: Synergy
  codex.column_between: Between
  codex.column_per_edge: For each edge
  codex.column_edges: Edges
  codex.column_effect: Effect
  codex.column_encounter: Encounter
  codex.column_waves: Waves
  codex.column_boss: Boss
  codex.column_ware: Ware
  codex.column_price: First price
  codex.column_level: Level
  codex.column_trait: Trait
  codex.column_use: Use
  codex.column_boon: Boon
  codex.column_most: At most
  codex.column_type: Type
  codex.column_goal: Goal
  codex.column_you: You
  codex.column_perk: Perk
  codex.column_record: Record
