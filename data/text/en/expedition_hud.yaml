expedition:
  # The top bar.
  hud.lives_tip: Each monster that reaches the Gate costs lives. At 0 the run is over.
  hud.fortified: Fortification absorbs the next {count} {count|hit|hits}. It wears by 1 a round.
  hud.gold_tip: Pays for terrain, towers, redraws and shops.
  hud.wood_tip: Pays for towers, buildings and mines.
  hud.stone_tip: Pays for research and the greatest works.
  hud.income_total: "Next round: +{amount}"
  hud.income_line: "+{amount} from {source}"
  hud.income.base: the Gate
  hud.income.stipend: rewards and deals
  hud.income.branches: branches of the path
  hud.times: "{name} ×{count}"
  hud.level: Level {level}
  hud.level_tip: "{xp} of {needed} XP. Kills give XP, and each level a choice of rewards once the wave is cleared."
  hud.rewards_owed: "{count} {count|reward is|rewards are} waiting."
  hud.element_level: "{element}: level {level}"
  hud.element_tip: "Its sources lie on {terrain}. The next mine gives this card: {card}."
  hud.element_mastered: Mastered. It can rise no further.
  hud.round: Round {round}
  hud.round_tip: "Opens the run's figures and a chart. Tier: {tier}."
  hud.phase.draft: Draft
  hud.phase.player: Your turn
  hud.phase.monster: Monster phase
  hud.phase.cleared: Wave cleared
  hud.phase.defeat: Defeat
  hud.phase.retired: Victory
  hud.boss_in: Boss in {count}
  hud.boss_now: Boss wave
  hud.boss_tip: A boss comes every {every} rounds. You choose his element, and beating him gives a mine of it. The first one wins the run.
  hud.boss_unchosen: You choose his element when the round begins.
  hud.speed_tip: How fast the monsters' phase runs. The animation speed in the settings multiplies it.
  hud.paused_tip: You can still play cards and visit places. {key} resumes.

  # The turn.
  hud.undo: Undo
  hud.undo_tip: Takes back your last step, unless it drew a card, rolled a die or lifted fog.
  hud.redraw: Redraw
  hud.redraw_tip: Trades the cards in your hand for new ones, for {fee} Gold. Held cards stay.
  hud.end_turn: End turn
  hud.end_turn_tip: Calls the wave. While it runs you can still play every card but paths.
  hud.under_way: Wave under way
  hud.no_tower: No tower stands
  hud.no_tower_tip: You have no tower, so every monster gets through.
  hud.out_of_range: No tower in range
  hud.out_of_range_tip: None of your towers reaches the path.

  # The wave.
  hud.coming: "{count} {count|monster|monsters}"
  hud.left: "{count} left"
  hud.wave_tip: These come when you end the turn. They enter at the path's open ends.
  hud.wave_fought_tip: "Killed: {kills}. Got through: {leaks}."
  hud.flock_facts: "{hp} health. Costs {count} {count|life|lives} at the Gate."
  hud.counter: "Counter: {counter}."
  hud.elite: "Elite: {name}"
  hud.unseen: None of your towers can see it.
  hud.omen.monsters: More monsters
  hud.omen.monsters_tip: The next wave has {percent}% more monsters.
  hud.omen.spawners: Monster Spawners
  hud.omen.spawners_tip: They add {percent}% more monsters, and more each round until you destroy them.
  hud.omen.notoriety: Sheltered refugees
  hud.omen.notoriety_tip: Every wave has {percent}% more monsters.
  hud.omen.xp: More XP
  hud.omen.xp_tip: The next wave gives {percent}% more XP.
  hud.omen.elite: An elite
  hud.omen.elite_tip: One comes with the next wave, with {times} times the health and XP.
  hud.omen.eclipse: Eclipse
  hud.omen.eclipse_tip: Every monster of the next wave has stealth.
  hud.omen.study: Study
  hud.omen.study_tip: You draw one more card for {count} {count|round|rounds}.

  # Recipes, quests and places.
  hud.recipes: Recipes
  hud.recipes_tip: Terrain laid in certain shapes gives a bonus. This opens them all.
  hud.recipes_rule: A shape counts whichever way it is turned. A tile belongs to one recipe at most, and a higher tier claims it first.
  hud.tier: Tier {tier}
  hud.tiles: "{terrain} ×{count}"
  hud.recipe_needs: "Needs: {tiles}."
  hud.formed: Active ×{count}
  hud.quests: Quests
  hud.fold_tip: Choose the heading to fold this away.
  hud.boss_quest: Defeat the boss
  hud.boss_quest_tip: He comes with wave {wave}. Beating him wins the run.
  hud.quest_pays: It pays a reward of your choice.
  hud.quest_done: done
  hud.aim.recipes: Active recipes
  hud.aim.tower_level: Highest tower level
  hud.aim.road: Length of the path
  hud.aim.explored: Hexes explored
  hud.aim.buildings: Buildings
  hud.aim.flawless_waves: Flawless waves
  hud.aim.mines: Element mines
  hud.aim.sites_used: Places used
  hud.task.recipes: Have {goal} {goal|recipe|recipes} active at once.
  hud.task.tower_level: Raise a tower to level {goal}.
  hud.task.road: Lay the path to a length of {goal} {goal|hex|hexes}.
  hud.task.explored: Have {goal} {goal|hex|hexes} free of fog.
  hud.task.buildings: Raise {goal} {goal|building|buildings}.
  hud.task.flawless_waves: Clear {goal} {goal|wave|waves} with no monster getting through.
  hud.task.mines: Build {goal} element {goal|mine|mines}.
  hud.task.sites_used: Make use of {goal} {goal|place|places}.
  hud.places: Places
  hud.places_tip: All that you can visit.
  hud.source: "{element} source"
  hud.mine: "{element} mine"

  # A hex's card, and the inspector.
  hud.fog: Fog
  hud.fog_about: Terrain, paths and Scout Towers lift the fog around them.
  hud.bare: Bare land
  hud.bare_about: It takes terrain, a path or most towers.
  hud.open_end: Open end
  hud.open_end_about: Monsters enter here. A Path card moves it further out.
  hud.to_gate: Way to the Gate
  hud.mine_about: It has given its level of the element.
  hud.gives: Gives
  hud.costs: Cost in {resource}
  hud.each_round: "{resource} a round"
  hud.next_life: Next life
  hud.rounds: "{count} {count|round|rounds}"
  hud.level_tag: Lv {level}
  hud.recipe_tag: Recipe
  hud.visit: Visit
  hud.hexes: "{count} {count|hex|hexes}"
  hud.hexes_a_second: "{value} hexes/s"
  hud.per_second: "{value}/s"
  hud.seconds: "{seconds} s"
  hud.chance: "{chance} chance"
  hud.stat.dps: Damage a second
  hud.stat.damage: Damage of a hit
  hud.stat.rate: Fire rate
  hud.stat.range: Range
  hud.stat.crit: Crit chance
  hud.stat.chain: Chain hit
  hud.stat.splash: Blast radius
  hud.stat.health: Health
  hud.stat.shield: Shield
  hud.stat.armour: Armor
  hud.stat.speed: Speed
  hud.stat.toll: Lives at the Gate
  hud.bonus.research: Research
  hud.bonus.training: Training
  hud.bonus.neighbours: From its neighbours
  hud.inspector: Inspector
  hud.inspector_idle: Point at a tower or a monster, or step through them with the arrows below.
  hud.inspect_previous: Previous tower or monster
  hud.inspect_next: Next tower or monster
  hud.dealt: Damage this wave
  hud.hidden: Hidden from towers
  hud.revealed: Revealed
  hud.mired: Slowed by the land

  # News.
  hud.news.round: Round {round}
  hud.news.boss_next: "Round {round}: the boss is near"
  hud.news.wave: Wave {wave}
  hud.news.cleared: Wave {wave} cleared
  hud.news.elite: "{name}"
  hud.news.boss: Boss
  hud.news.boss_falls: The boss has fallen
  hud.news.leak: "Gate hit: {count} {count|life|lives} left"
  hud.news.absorbed: The fortification holds
  hud.news.recipe: Recipe formed
  hud.news.found: Found
  hud.news.spawner: "{percent}% more monsters each round, until you destroy it."
  hud.news.research: Research done
  hud.news.element: Element raised
  hud.news.quest: Quest complete
  hud.news.level: Level up
  hud.news.reward_waits: Choose a reward after the wave.
  hud.news.won: The run is won.
  hud.news.unlock: Unlocked
  hud.news.unlocked_card: From the next run on, it is in the opening draft.
  hud.news.unlocked_tier: A harder tier for your next run.

  # After a wave, and after a run.
  hud.cleared: Wave {wave} cleared
  hud.flawless: "Wave {wave}: flawless"
  hud.this_wave: This wave
  hud.damage_by_tower: Damage by tower
  hud.tower_at_level: "{name}, level {level}"
  hud.others: Other towers
  hud.next_wave: "Next: wave {wave}"
  hud.coming_income: Coming income
  hud.next_round: Next round
  hud.next_round_tip: Pays your income and deals a new hand.
  hud.next_round_key: "{key} goes on."
  hud.boss_returns: The boss got through, and comes again.
  hud.retire: End the run
  hud.retire_tip: The boss is beaten, so it counts as a victory.
  hud.figure.kills: Monsters killed
  hud.figure.leaks: Got through
  hud.figure.lives: Lives left
  hud.figure.xp: XP gained
  hud.figure.time: Time
  hud.figure.level: Level
  hud.figure.cards: Cards played
  hud.figure.deck: Cards in the deck
  hud.figure.road: Length of the path
  hud.figure.explored: Hexes explored
  hud.summary.defeat: The Gate has fallen
  hud.summary.defeat_detail: It fell to wave {wave}. The quests that you finished still count.
  hud.summary.won_and_fell: A victory, and a last stand
  hud.summary.won_and_fell_detail: You beat the boss, and held the Gate until wave {wave}.
  hud.summary.victory: Victory
  hud.summary.victory_detail: The boss is beaten, and the Gate still stands after wave {wave}.
  hud.summary.so_far: The run so far
  hud.summary.so_far_detail: This is round {wave}.
  hud.summary.practice: It is practice, and unlocks nothing.
  hud.summary.got_through: What got through
  hud.summary.unlocks: Newly unlocked
  hud.summary.new_card: Card
  hud.summary.new_tier: Tier
  hud.summary.figures: Figures
  hud.summary.damage: Damage by kind of tower
  hud.summary.outgrown: "{name}, before its upgrade"
  hud.summary.no_damage: No tower dealt any.
  hud.summary.lives_chart: Lives after each wave
