# Expedition in the menus. `shell.<key>` takes the place of <key> wherever the shell speaks of an Expedition.

expedition:
  career.tier_lives: "{lives} {lives|life|lives}"
  career.tier_plain: Monsters as they come
  career.tier_health: Monster health {change}%
  career.tier_number: Monsters in a wave {change}%
  career.tier_locked: Beat the boss on {tier} to open it.
  career.tier_won: Boss beaten
  career.card_open: In the draft
  career.card_tip: You have unlocked this card. The opening draft offers it.
  career.card_locked_tip: Once it is unlocked, the opening draft offers this card. Each side quest and each tier counts once, whatever run it was done in.
  career.needs_wins: "Tiers won: {done} of {goal}"
  career.needs_quests: "Side quests: {done} of {goal}"

  shell.title.motto: Lay the land, card by card, and choose the monsters' road.
  shell.title.new_run: New expedition
  shell.title.wins: Tiers won
  shell.title.quests: Quests
  shell.run.summary: Round {wave} · {difficulty}
  shell.run.in_progress: In progress, at round {wave}
  shell.new_run.heading: New expedition
  shell.new_run.difficulty: Tier
  shell.new_run.unlocks: Cards for the opening draft
  shell.new_run.random_about: New land every time. The pause menu shows the seed, in case you want this land again.
  shell.new_run.map: Land
  shell.new_run.daily: Land of the day
  shell.new_run.daily_about: Everyone plays the same land today. It changes at midnight UTC.
  shell.new_run.typed_about: The same seed always gives the same land.
  shell.new_run.no_seed: Type a seed first, or choose random land.
  shell.new_run.replace_title: Replace your expedition?
  shell.new_run.replace: "Your expedition in progress ({run}) will be lost. What it has unlocked stays."
  shell.new_run.replace_yes: Start a new one
  shell.new_run.replace_no: Keep it
  shell.new_run.continue_it: Continue it
  shell.pause_menu.restart_body: "This expedition ({run}) will be lost, and you start again on the same map. What it has unlocked stays."
  shell.packs.changes_run: "Your expedition ({run}) will go on under the new rules.\n\nIt keeps its land, deck and resources. If the new rules allow fewer tower levels, those above the limit go when you continue it."
  shell.packs.strands: "With these packs your expedition ({run}) cannot be continued: {cause}.\n\nIt stays saved, and goes on when you switch back, unless you start a new one in its place."

  shell.replay.of_run: "Expedition · {difficulty} · Seed {seed}"
  shell.replay.outcome_goal: Boss beaten
  shell.replay.outcome_run_won: Boss beaten, and home safe
  shell.replay.inspect_how: Click a hex
  shell.take_over.own: This is your expedition in progress, so taking over rewinds it, and what you did after this moment is dropped. What it has unlocked stays, and it can still unlock more.
  shell.take_over.practice: "This expedition is finished or someone else's, so you play on as practice. It unlocks nothing: neither its boss nor its quests count. Your own games and this replay stay as they are."
  shell.take_over.or_rewind: To go back and still have it count, leave the replay and choose Rewind.
  shell.rewind.goes_back: "Goes back to the start of that round, with the hand that was dealt: the land, the deck, lives and resources. What you did after it is dropped."
  shell.rewind.stays_run: "Stays: the cards and tiers that you have unlocked."
  shell.rewind.stays_practice: It stays practice, and unlocks nothing.
  shell.rewind.column_start: Back to the start of
  shell.rewind.column_lives: Lives
  shell.rewind.column_gold: Gold
  shell.rewind.column_towers: Towers
  shell.rewind.row: Round {wave}
  shell.rewind.confirm: Back to round {wave}
  shell.rewind.landed: Back at round {wave}
  shell.rewind.failed: That round cannot be restored
  shell.speech.gate: "{hp} {hp|life|lives}"
  shell.speech.gate_hit: "The Gate is hit. {hp} {hp|life|lives}"

  shell.deed.play_card: Plays {card}
  shell.deed.hold_card: Holds {card}
  shell.deed.release_card: Lets {card} go
  shell.deed.redraw: Redraws
  shell.deed.visit: Pays a visit
  shell.deed.choose: Chooses
  shell.deed.choose_option: "Picks: {option}"
  shell.deed.decline: Leaves it
  shell.deed.undo: Undoes a step
  shell.deed.end_turn: Ends the turn
  shell.deed.next_round: Next round
  shell.deed.retire: Goes home

  replay.a_hex: A hex
  replay.offer_draft: The opening draft
  replay.offer_card: A new card
  replay.offer_shop: For sale
  replay.offer_thin: A card to remove
  replay.offer_research: Research
  replay.offer_site: A place
  replay.offer_event: An event
  replay.offer_reward: A reward
  replay.offer_target: Where?
  replay.offer_boss: The boss's element
  replay.offer_victory: Victory
