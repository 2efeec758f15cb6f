# Bastion in the menus. `shell.<key>` takes the place of <key> wherever the shell speaks of a Bastion.

bastion:
  career.locked: Win “{scenario}” to open it.
  career.won: Won
  career.type_open: The draft and the market offer it.
  career.type_locked: Once it is unlocked, the draft and the market of each new run offer it.
  career.perk_open: It is in force in every new run.
  career.perk_locked: Once it is earned, it is in force in every new run.
  career.best: "{task}. Your best so far: {done}."

  shell.title.motto: Fit the stones together, and hold up the falling sky.
  shell.title.wins: Victories
  shell.title.best_wave: Best wave
  shell.run.summary: Wave {wave} · {difficulty}
  shell.new_run.difficulty: Scenario
  shell.new_run.types: More block types
  shell.new_run.perks: Perks
  shell.new_run.map: Waves and offers
  shell.new_run.random_about: New waves and offers every time. The pause menu shows the seed, in case you want them again.
  shell.new_run.daily: Storm of the day
  shell.new_run.daily_about: Everyone faces the same waves today. They change at midnight UTC.
  shell.new_run.typed_about: The same seed always brings the same waves.
  shell.new_run.no_seed: Type a seed first, or choose Random.
  shell.new_run.replace: Your run in progress ({run}) will be lost. Your records, and what they have unlocked, stay.
  shell.pause_menu.restart_title: Restart this run?
  shell.pause_menu.restart_body: This run ({run}) will be lost, and you start again against the same waves. Your records, and what they have unlocked, stay.
  shell.packs.changes_run: "Your Bastion ({run}) will go on under the new rules.\n\nIt keeps its pieces, boons, Health and Gold."
  shell.packs.strands: "With these packs your Bastion ({run}) cannot be continued: {cause}.\n\nIt stays saved, and goes on when you switch back, unless you start a new one in its place."

  shell.replay.of_run: Bastion · {difficulty} · Seed {seed}
  shell.replay.outcome_run_won: Scenario won
  shell.replay.inspect_how: Point at a piece
  shell.take_over.own: This is your run in progress, so taking over rewinds it, and what you did after this moment is dropped. Your records stay, and it can still set new ones.
  shell.take_over.practice: This run is finished or someone else's, so you play on as practice. It sets no records and unlocks nothing. Your own games and this replay stay as they are.
  shell.take_over.or_rewind: To go back and still have it count, leave the replay and choose Rewind.
  shell.rewind.goes_back: "Goes back to the break before that wave, with the same offers: the board, the boons, Health and Gold. What you did after it is dropped."
  shell.rewind.stays_run: "Stays: your records, and the block types and perks that they have unlocked for new runs."
  shell.rewind.stays_practice: It stays practice, and unlocks nothing.
  shell.rewind.column_health: Health
  shell.rewind.column_gold: Gold
  shell.rewind.column_pieces: Pieces
  shell.speech.gate: Health {hp} of {most}
  shell.speech.gate_hit: The Gate is hit. Health {hp} of {most}

  shell.deed.place_piece: Places a piece
  shell.deed.place_piece_named: "Places: {name}"
  shell.deed.move_piece_named: "Moves: {name}"
  shell.deed.stow_piece: Stows a piece
  shell.deed.stow_piece_named: "Stows: {name}"
  shell.deed.sell_piece: Sells a piece
  shell.deed.sell_piece_named: "Sells: {name}"
  shell.deed.take_draft: Takes from the draft
  shell.deed.take_draft_named: "Drafts: {name}"
  shell.deed.skip_draft: Skips the draft
  shell.deed.buy: Buys at the market
  shell.deed.buy_named: "Buys: {name}"
  shell.deed.reroll: Rerolls the market
  shell.deed.choose_boon: Chooses a boon
  shell.deed.choose_boon_named: "Boon: {name}"
  shell.deed.call_wave: Calls the wave
  shell.deed.lift: Lifts a piece
  shell.deed.lift_named: "Lifts: {name}"
  shell.deed.drop: Puts it down
  shell.deed.drop_named: "Puts down: {name}"
  shell.deed.overload: Fires the Overload
