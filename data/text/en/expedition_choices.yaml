expedition:
  # What an option does.
  effect.gain: "{what}."
  effect.lose_lives: Lose {count} {count|life|lives}, but never the last.
  effect.income: "{what} every round."
  effect.boon: All towers gain {what}.
  effect.boon_draw: Draw {count} more {count|card|cards} every round.
  effect.boon_reach: Path cards lay {count} more {count|hex|hexes}.
  effect.card: Gain the card {what}.
  effect.pick: Pick {what} for your deck.
  effect.shop: See {offered} {offered|card|cards} for sale.
  effect.thin: Remove a card from your deck.
  effect.study: Draw one more card for {count} {count|round|rounds}.
  effect.fortify: The Gate shrugs off {count} {count|hit|hits}, one fewer each round.
  effect.element: "{what} rises by a level."
  effect.any_element: One of your elements rises by a level, by chance.
  effect.reveal_around: Lifts the fog within {count} {count|hex|hexes}.
  effect.reveal_hexes: Lifts the fog from {count} {count|hex|hexes}.
  effect.reveal_terrain: Reveals {count} terrain {count|tile|tiles} in the fog.
  effect.reveal_site: Reveals {count} {count|place|places} in the fog.
  effect.monsters: The next wave has {count}% more monsters.
  effect.notoriety: Every wave from now on has {count}% more monsters.
  effect.wave_xp: They are worth {count}% more XP.
  effect.elite: An elite joins the next wave, with {count} times the health and XP.
  effect.eclipse: All monsters of the next wave have stealth.
  effect.raise_tower: A tower of your choice gains {count} {count|level|levels}.
  effect.raise_neighbours: Towers beside it gain {count} {count|level|levels}.
  effect.train_tower: A tower of your choice fires {count}% faster for good.
  effect.raze: Clear a terrain tile of your choice for {count} of its resource.
  effect.raze_for: Clear it for {what}.
  pick.tower: a tower card
  pick.terrain: a terrain card
  pick.path: a path card
  pick.building: a building card
  pick.special: a special card
  pick.fusion: a fusion tower
  option.gold: Take the Gold
  option.wood: Take the Wood
  option.stone: Take the Stone
  option.lives: Take heart
  option.destroy: Destroy it
  option.climb: Climb it
  option.drink: Drink
  option.train: Train a crew
  option.wake: Wake it
  option.study: Study
  option.shelter: Take them in
  option.mine: Sink a mine
  option.tear_down: Tear it down
  option.pay: Pay
  option.resist: Stand your ground
  option.embrace: Hear it out
  option.ignore: Walk on
  option.brace: Brace for it
  option.read: Read
  option.browse: Browse their wares
  option.look: Take a look
  option.rebuild: Save the plans
  option.loot: Force the strongbox
  option.challenge: Accept the challenge
  option.endure: Endure the dark
  option.hire: Put him to work
  option.clear: Let them work
  option.play_on: Play on
  option.retire: End the expedition
  outcome.ignore: Nothing happens.
  outcome.pay: No harm comes to you.
  outcome.tear_down: It is of no more use. Its hex becomes free.
  outcome.play_on: Your win is kept. The waves grow, and more bosses follow.
  outcome.retire: Go home in triumph, and see how the run went.

  mood.positive: Good fortune
  mood.negative: Misfortune
  mood.choice: A decision
  mood.timed: An omen
  story.magical_find: Lightning has split an old stump, and something in the hollow is still glowing.
  story.bandit_raid: Riders with scarves over their faces ring the Gate. Their leader calls it a toll.
  story.dark_prophecy: A blind seer counts on her fingers, runs out of them, and smiles. She asks whether you want to know the rest.
  story.monster_migration: The birds left at noon. By dusk the ground has begun to tremble.
  story.forgotten_knowledge: Under a cairn lies the journal of an earlier keeper. The last page ends in the middle of a word.
  story.wandering_merchants: Three wagons creak out of the fog, hung with lanterns. They will be gone by morning.
  story.nature_awakening: Every bud opens at once, and a warm wind rolls the fog back like a blanket.
  story.ruined_outpost: The roof will not last another minute. There is time for the builder's plans or the strongbox, not for both.
  story.elite_vanguard: Something large plants a banner at the edge of the fog, and waits for your answer.
  story.eclipse: The sun narrows to a ring, and the shadows get up and walk. Beacons would hold them off, but oil is dear.
  story.wandering_builder: A mason eyes your towers and sighs. For a bowl of soup he will show you how it is done.
  story.cartographer: She has been lost for years, she says, but she has written all of it down.
  story.deforestation: A crew with saws and picks is looking for work. They leave nothing standing, and they share the haul.
  story.hidden_cache: Somebody buried this in a hurry, and never came back.
  story.monster_spawner: The pit breathes, and each breath is deeper than the last.
  story.ancient_watchtower: Half of the stairs are left. The top stands clear of the fog.
  story.holy_spring: The water is cold, and hums on the same note as the Gate.
  story.abandoned_mine: Two shafts, and timber enough to prop up one.
  story.training_ground: The straw men still stand in their rows, full of arrows.
  story.ancient_monolith: It will wake only once. Whatever stands beside it then will grow.
  story.scholars_retreat: The kettle is warm and the books are open. Nobody is at home.
  story.refugee_camp: They will work for a place by the Gate. What they fled from is following them.
  story.element_source: Raw power wells up here, enough to feed a tower.
  story.victory: The boss has fallen, and the Gate still stands. This land is on the map now.

  # The panel of a choice.
  choice.draft: Build your deck
  choice.step: Step {step} of {steps}
  choice.draft.terrain: Choose a terrain. It strengthens towers, and buildings need it.
  choice.draft.tower: Choose your first tower.
  choice.draft.building: Choose a building. Mind the ground that it needs.
  choice.draft.path: Choose how you will lay the path.
  choice.draft.essence: Choose an element. Mines on the map will make its tower stronger.
  choice.suits: Suits your {ground}
  choice.lacks_ground: No ground for it yet
  choice.mapped: Its ground is on the map
  choice.prize: "Prize: {prize}"
  choice.counter: "Best against him: {counter}."
  choice.free_mine: His fall gives a free mine. {gain}
  choice.becomes: Your card {old} becomes {new}.
  choice.owned: "{count} in your deck"
  choice.card: A new card
  choice.card.about: Pick {what} for your deck. It is free.
  choice.shop.about: A card that you buy comes to your hand, and stays in your deck.
  choice.thin.about: Remove a card for good. A deck keeps at least {least}.
  choice.research.about: Choose a project. Its gain lasts for the whole run.
  choice.rounds: "{count} {count|round|rounds}"
  choice.level: Level up
  choice.quest: "Quest done: {quest}"
  choice.reward.about: Choose your reward.
  choice.boss: The boss draws near
  choice.boss.about: He comes with this round's wave. Choose the element that he takes.
  choice.victory: Victory
  choice.target.tower: Choose a tower
  choice.target.tile: Choose a tile
  choice.target.level: "{tower}, level {level}"
  choice.target.haul: "{tile}: {haul}"
  choice.target.lit: Point at one that is lit.
  choice.sort.reward: Reward
  choice.sort.research: Project
  choice.undo.tip: Take back the step that led here.
  choice.back.tip: The run waits for your answer.
  choice.leave: Leave
  choice.skip: Skip
  choice.undo: Undo
  choice.peek: Map
  choice.peek.tip: Put this aside for a look at the map.
  choice.deck: Deck
  choice.deck.tip: See the cards that you have.
  choice.back: "Back to: {title}"
