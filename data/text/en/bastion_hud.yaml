bastion:
  # The top bar.
  hud.health: Health
  hud.health_tip: Whatever reaches the Gate costs Health, and at 0 the run is lost. The end of an encounter mends {mending}.
  hud.gold: Gold
  hud.gold_tip: Pays for the market. This wave brings {pay}, or {flawless} if nothing gets through.
  hud.level: Level {level}
  hud.level_tip: "{xp} of {needed} XP. A wave pays the XP of its kills, and each level gives a boon."
  hud.rewards_owed: "{count} {count|boon is|boons are} waiting."
  hud.wave_of: Wave {wave} of {waves}
  hud.encounter_of: Encounter {encounter} of {count}
  hud.track_tip: Wave {wave} of {waves} in encounter {encounter}. A hollow mark is a wave in which something got through.
  hud.boss_comes: "{name} comes with wave {wave}."
  hud.speed_tip: How fast a wave runs. While a piece is lifted, fast-forward is set aside.
  hud.paused_tip: You can look, but not lift or fire. {key} resumes.

  # A break.
  hud.draft: Draft
  hud.draft_tip: "One of these is yours for free. Try it on the board: it is taken only when you put it down."
  hud.skip: Skip
  hud.skip_tip: Take {gold} Gold in place of an offer.
  hud.market: Market
  hud.market_tip: "Try anything on the board first: you pay only when you put it down."
  hud.reroll: Reroll
  hud.reroll_tip: Stocks every stall afresh. It costs more each time in a break.
  hud.sold: Sold
  hud.price: "{gold} Gold"
  hud.from: from
  hud.one_level: "+1 level"
  hud.dearer_tip: It costs {least} to {most} Gold, by the level of the piece.
  hud.partners: Synergies
  hud.no_partners: No synergy yet
  hud.partner_tip: "{synergy}, for each edge with {type}: {bonus}."
  hud.choose_boon: Choose a boon
  hud.choose_boon_tip: Each level gives one, and it lasts for the whole run.
  hud.boon_suits: It would help {count} of your pieces.
  hud.boon_held: You have {held} of at most {most}.
  hud.boons: Boons and perks
  hud.boons_tip: "Boons: {names}."
  hud.perks_tip: "Perks: {names}."
  hud.last_wave: Damage last wave
  hud.last_wave_tip: What each piece on the board dealt in the last wave.
  hud.dps: Est. damage/s
  hud.dps_tip: The estimate counts crits, leaps, blast and burn. It assumes a crowd within reach, which is in the thin line of a beam only part of the time. It does not know where you aim.
  hud.empty_board: No piece stands on the board.
  hud.others: Other pieces
  hud.sold_pieces: "{count} sold {count|piece|pieces}"
  hud.call: Call wave {wave}
  hud.call_tip: Starts the wave. While it runs you can lift pieces, but not buy or sell.
  hud.first.choose_a_boon: Choose a boon first
  hud.first.draft_first: Take or skip the draft first
  hud.doubt.empty: The board is empty
  hud.doubt.tray: "{count} {count|piece is|pieces are} still in the tray"

  # The left column.
  hud.coming: "{count} {count|enemy|enemies}"
  hud.left: "{count} left"
  hud.wave_tip: These fall when you call the wave, in the columns that the sky shows.
  hud.wave_fought_tip: "Killed: {kills}. Got through: {leaks}."
  hud.pays: "+{pay}, or +{flawless} if flawless"
  hud.enemy_health: It has {health} health.
  hud.synergies: Synergies
  hud.synergies_tip: Types that share an edge strengthen each other, the more with each edge. The board is rated at {damage} damage a second.
  hud.synergy_tip: "{types}: {count} {count|edge|edges}."
  hud.no_synergies: They form where the right types touch.
  hud.tray: Tray
  hud.tray_tip: Holds up to {most} {most|piece|pieces}. They do nothing here.
  hud.in_tray_tip: "{gist}. Put it on the board between waves."
  hud.sell: Sell
  hud.sell_for: Sell for {gold} Gold
  hud.sell_tip: Between waves, bring a piece here to get back {percent}% of its worth.

  # The card of a piece.
  hud.at_level: "{name}, level {level}"
  hud.times: "{name} ×{count}"
  hud.figure: "{name}: {value}"
  hud.a_second: "{value}/s"
  hud.fires: It fires {way}.
  hud.beside: "{synergy} beside {type}"
  hud.whole_board: Whole board
  hud.costs: Price
  hud.sells_for: Sells for
  hud.piece_health: Health
  hud.dealt: Damage this wave
  hud.pick_a_piece: Pick one of your pieces
  hud.goes_to_tray: It will not fit, and goes to the tray

  # A wave.
  hud.overload_tip: It deals {damage} damage.
  hud.overload_ready: Ready
  hud.overload_aiming: Pick a column
  hud.overload_charging: Ready in {seconds} s
  hud.focus_empty: Used up

  # News.
  hud.news.wave: Wave {wave}
  hud.news.wave_over: Wave over
  hud.news.held: Wave {wave} held
  hud.news.held_pay: "Flawless: +{gold} Gold, +{xp} XP."
  hud.news.breached: Wave {wave} survived
  hud.news.breached_pay: It cost {health} Health. +{gold} Gold, +{xp} XP.
  hud.news.beaten: "{name} is beaten"
  hud.news.milestone: Well held
  hud.news.encounter: Encounter {encounter} won
  hud.news.mended: The Gate mends {health} Health.
  hud.news.whole: The Gate is unharmed.
  hud.news.level: Level up
  hud.news.boon_waits: Choose a boon.
  hud.news.synergy: New synergy
  hud.news.each_edge: "{types}, for each edge: {bonus}."
  hud.news.row: Row armed
  hud.news.row_fires: The full row fires at the lowest enemy.
  hud.news.boss: Boss
  hud.news.boss_falls: The boss has fallen
  hud.news.gust_left: "Gust: {count} to the left"
  hud.news.gust_right: "Gust: {count} to the right"
  hud.news.leak: "Gate hit: {count} left"
  hud.news.unlock: Unlocked
  hud.news.unlocked_type: A new block type, from the next run on.
  hud.news.unlocked_perk: A perk, from the next run on.
  hud.news.unlocked_scenario: A new scenario for your next run.

  # After a run.
  hud.summary.victory: The Bastion holds
  hud.summary.victory_detail: The Gate stands after {waves} {waves|wave|waves}, with {health} Health left.
  hud.summary.defeat: The Gate has fallen
  hud.summary.defeat_detail: It fell in wave {wave} of {waves}, in encounter {encounter}.
  hud.summary.last_blow: "The last to get through: {name}, in column {column}."
  hud.summary.last_shot: "{name} fired the last shot, down column {column}."
  hud.summary.practice: It is practice, and unlocks nothing.
  hud.summary.got_through: What got through
  hud.summary.cost: "-{health} Health"
  hud.summary.mostly: Most in wave {wave}, and in column {column}
  hud.summary.column: Column {column}
  hud.summary.columns: Health lost, by column
  hud.summary.advice: What would have helped
  hud.summary.unlocks: Newly unlocked
  hud.summary.new_type: Block type
  hud.summary.new_perk: Perk
  hud.summary.new_scenario: Scenario
  hud.summary.health: Health after each wave
  hud.summary.damage: Damage by piece
  hud.summary.figures: Figures
  hud.summary.again: Same again
  hud.advice.open: No piece stood in {count|column|columns} {columns}. The sky shows where a wave will fall.
  hud.advice.tray: "{count} {count|piece lay|pieces lay} idle in the tray."
  hud.advice.gold: "Your {gold} unspent Gold would have bought: {name}."
  hud.advice.synergies: Few of your pieces shared a synergy. Each edge between the right types counts.
  hud.advice.overload: The Overload was charged. Fire it up a crowded column.
  hud.advice.move: Lift your best piece in a wave, and carry it to where the enemies fall.
  hud.figures.kills: Enemies killed
  hud.figures.flawless: Flawless waves
  hud.figures.dodges: Dodges
  hud.figures.synergies: Most synergies at once
  hud.figures.level: Level
  hud.figures.time: Time in waves
