expedition:
  codex.play_section: Basics
  codex.towers_section: Towers
  codex.land_section: Land
  codex.buildings_section: Buildings
  codex.monsters_section: Monsters
  codex.places_section: Places
  codex.events_section: Events
  codex.progress_section: Progress
  codex.controls_section: Controls

  codex.rounds: A run
  codex.rounds_about: You plant a Gate in unknown land, and build both its defense and the path that the monsters walk out of cards. Beat the boss of wave {wave} to win; then end the run or go on. Each round has three phases.
  codex.phase_player: Collect your income, draw a hand, play cards and visit places. Steps can be undone.
  codex.phase_monster: The wave walks to the Gate and the towers fire. Every card but a path can still be played, even while paused.
  codex.phase_cleared: Choose your rewards, and see what the next wave brings.
  codex.map: The map
  codex.map_about: Fog hides terrain and places until a terrain card, a path or a Scout Tower lifts it. Monsters enter at the path's open ends, so a longer path keeps them under fire for longer. It clears the terrain that it crosses, and no card may wall an open end in. Terrain goes on bare land, even under a tower.
  codex.cards: Cards
  codex.cards_about: Played and leftover cards go to the discard pile, which is shuffled when the draw pile runs out. Some are exhausted after a few plays. A held card stays for the next round, and its fee comes back if you let go or play it this round. A thin deck brings its best cards round sooner.
  codex.draft: The draft
  codex.draft_about: A run begins with a deck of {count} cards, which you pick in these steps. Unlocked cards join the choice.
  codex.resources: Resources
  codex.resources_about: Income arrives as each round begins, from the Gate, buildings, recipes, rewards and branches of the path.

  codex.stacking: Levels
  codex.stacking_about: Play a tower's card on a tower of its kind to raise it, up to level {most}. A card with several elements raises it by as many levels, and a higher rank of an element transforms a lesser tower of it. Debuffs grow too, and last up to {longest} times as long.
  codex.hits: Crits and chains
  codex.hits_about: A critical hit deals {factor} times the damage, and strengthens its debuffs. A chain hit jumps to another monster within {radius} hexes, for {share}% of the damage; above 100% it jumps more than once. Chances add up from hit to hit, so 20% is exactly every fifth.
  codex.elements: Elements
  codex.elements_about: A mine on an element's source raises that element by a level. The first gives its tower card, and each further one upgrades the card. Having two elements offers their fusion.
  codex.factor: ×{factor}
  codex.free: Free

  codex.waves: Waves
  codex.waves_about: The next wave is always on show. Spawners, refugees and events add monsters; past {most} they get stronger instead. An elite costs {elite} lives at the Gate.
  codex.bosses: Bosses
  codex.bosses_about: One comes every {every} waves, and you choose his element. Beating him gives a free mine of it, or {gold} Gold if it can rise no further. One who gets through comes again with the next wave.
  codex.debuff: Debuff
  codex.on_sight: As the fog lifts
  codex.on_visit: When you visit it

  codex.rewards: Rewards
  codex.rewards_about: The second level takes {first} XP, and each later one {step} more. A level or a side quest lets you choose one of {offered} rewards after the wave. They grow with the round; these are the amounts in round {round}.
  codex.research: Research
  codex.research_about: A Forge works on one project at a time, and each can be done once a run. Mountains beside the Forge and a Library shorten the work.
  codex.quests: Quests
  codex.quests_about: The main quest is to beat the boss of wave {wave}. Each run also has {count} of these side quests.
  codex.unlocks: Unlocks
  codex.unlocks_about: "Winning on different tiers and finishing different side quests adds cards to the draft. Tiers won so far: {wins}. Side quests done: {quests}."
  codex.tiers: Tiers
  codex.tiers_about: You choose one for each run. The harder ones open as you win.
  codex.done: Done
  codex.unlocked: Unlocked
  codex.won: Won
  codex.after_tier: Win {tier} first

  codex.mouse: Mouse
  codex.mouse_about: All of this works while the game is paused.
  codex.mouse_play_how: Click a card and then a hex, or drag it there
  codex.mouse_play: Play it
  codex.mouse_hold_how: Right-click a card
  codex.mouse_hold: Hold it, or let it go
  codex.mouse_select_how: Click a hex
  codex.mouse_select: Select it, or visit its place
  codex.mouse_pan_how: Drag the map
  codex.mouse_pan: Look around
  codex.mouse_zoom_how: Wheel
  codex.mouse_zoom: Zoom
  codex.keys: Keys
  codex.keys_about: You can change them in the settings.
  codex.pad: Gamepad
  codex.pad_about: With {shift} held, the cursor leaps from one thing of note to the next.

  codex.fact_kind: Kind
  codex.fact_cost: Cost
  codex.fact_ground: Stands
  codex.fact_plays: Plays until exhausted
  codex.fact_price: Price in a shop
  codex.fact_draw: Cards drawn each round
  codex.fact_largest_hand: Largest hand
  codex.fact_hold: Holding a card
  codex.fact_redraw: Redrawing
  codex.fact_smallest_deck: Smallest deck
  codex.fact_elements: Elements
  codex.fact_rate: Fire rate
  codex.fact_range: Range
  codex.fact_carries: Ground for
  codex.fact_source: Has sources of
  codex.fact_tier: Tier
  codex.fact_tiles: Tiles
  codex.fact_given_by: Given by
  codex.fact_counter: Counter
  codex.fact_speed: Speed
  codex.fact_toll: Lives at the Gate
  codex.fact_first_wave: First wave
  codex.fact_first_round: From round
  codex.fact_trigger: Acts
  codex.fact_terrain: Lies on
  codex.fact_on_map: On a map

  codex.column_pick: Pick
  codex.column_copies: Copies
  codex.column_among: Among
  codex.column_resource: Resource
  codex.column_start: At the start
  codex.column_income: From the Gate
  codex.column_use: Use
  codex.column_level: Level
  codex.column_damage: Damage
  codex.column_dps: A second
  codex.column_debuffs: Debuffs
  codex.column_element: Element
  codex.column_elements: Elements
  codex.column_source: Source on
  codex.column_towers: Towers, by level
  codex.column_fusion: Fusion
  codex.column_mine: Cost of the mine
  codex.column_wave: Wave
  codex.column_monsters: Monsters
  codex.column_health: Health
  codex.column_boss: Boss
  codex.column_round: Round
  codex.column_effect: Effect
  codex.column_reward: Reward
  codex.column_from_level: From level
  codex.column_project: Project
  codex.column_stone: Stone
  codex.column_rounds: Rounds
  codex.column_quest: Quest
  codex.column_task: Task
  codex.column_record: You
  codex.column_card: Card
  codex.column_wins: Tiers won
  codex.column_quests: Side quests
  codex.column_tier: Tier
  codex.column_lives: Lives
