# Replays, their viewer, and Rewind.

replays:
  title: Replays
  about: Every run and Trial is recorded. The latest {count} of each kind stay, and all that you mark to keep.
  empty_title: No replays yet
  empty: Play a run or a Trial, and it is here afterwards to watch, or to take over from any moment. A replay file that you put in the folder shows up too.
  keep: Keep
  keep_tip: A replay that is kept stays until you delete it. The others make room for newer ones.
  kept: Kept
  kept_tip: It stays until you delete it. Choose again to let it go with the other old ones.
  delete: Delete
  delete_title: Delete this replay?
  delete_body: "{replay}\n\nIts file will be gone for good."
  delete_tip: Deletes its file. It asks first.
  resume: Play on
  resume_tip: Continues this game where you left it. While it is in progress, its replay cannot be deleted.
  cause: "It cannot be used: {cause}"
  open_folder: Open folder
  not_opened: "The folder could not be opened. It is {folder}"
  close: Close
  in_progress: In progress
  cannot_play: This replay cannot be played
  cannot_go_on: The replay stops here
  watch_own: Watch replay
  keep_own: Keep replay
  kept_own: Replay kept

replay:
  badge: Replay
  badge_paused: Replay paused
  badge_ended: Replay ended
  playing: Playing
  of_run: "Run · {difficulty} · Seed {seed}"
  of_trial: "Trial · {trial}"
  today: Today, {time}
  yesterday: Yesterday, {time}
  on_day: "{year}-{month}-{day}, {time}"
  outcome_open: Unfinished
  outcome_goal: Overflow survived
  outcome_run_won: Prestiged
  outcome_run_lost: The Gate fell
  outcome_trial_won: Won
  outcome_stars: Won with {count} {count|star|stars}
  outcome_trial_lost: Lost
  time: "{now} / {length}"
  timeline: "Timeline, {time}, {moment}"
  before_wave: Before wave {wave}
  in_wave: Wave {wave}
  after_wave: After wave {wave}
  before_overflow: Before the Overflow
  in_overflow: Overflow
  after_overflow: After the Overflow
  leaks: "{count} {count|leak|leaks}"
  previous_wave: Previous wave
  next_wave: Next wave
  play: Play
  pause: Pause
  again: Watch again
  waves: Waves
  inspect: Inspect
  inspect_how: Click a Conduit
  at_level: "{value} (level {level})"
  targets: Targets
  links: Links
  ended: End of the replay
  leave: Leave
  leave_menu: Leave the replay
  take_over: Take over
  take_over_tip: Play on from this moment yourself. It says first what that will pay.

take_over:
  title: Take over at {time}?
  own: This is your game in progress, so taking over rewinds it, and what you did after this moment is dropped. It goes on paying your profile, but nothing twice. Your Resonance, what it bought and your stars stay.
  own_practice: This is your practice game, so taking over rewinds it, and what you did after this moment is dropped. It still pays your profile nothing.
  practice: "This game is finished or someone else's, so you play on as practice. It pays your profile nothing: no Resonance, no stars and no prestige. Your own games and this replay stay as they are."
  or_rewind: To go back and still be paid, leave the replay and choose Rewind.
  replaces: It takes the place of your last practice ({run}).
  at_end: This is its last moment. To change how it ends, move back along the timeline first.
  practice_yes: Practise
  failed: That moment cannot be taken over

practice:
  title: Practice
  detail: Pays your profile nothing
  shop_closed: Closed in practice
  about: You took over a replay. It earns no Resonance and no stars, nothing can be bought with Resonance, and there is no prestige.
  summary: This is practice, so your profile stays as it is.

rewind:
  title: Rewind
  open: Rewind…
  tip: Go back to the break before any earlier wave, and play on from there.
  goes_back: "Goes back to the break before that wave: the field, the Gate, Corruption, Energy and Charge. What you did after it is dropped."
  stays_run: "Stays: your Resonance and all that it bought. A wave pays Resonance only once, however often you play it."
  stays_trial: "Stays: the stars that you have earned. Each is paid only once, however often you play the Trial."
  stays_practice: It stays practice, and pays your profile nothing.
  column_start: Back to before
  column_time: Time
  column_gate_hp: Gate
  column_energy: Energy
  column_conduits: Conduits
  column_leaks: Leaks in it
  row: Wave {wave}
  overflow: Overflow after {wave}
  confirm: Back to wave {wave}
  confirm_overflow: Back to the Overflow
  landed: Back before wave {wave}
  landed_overflow: Back before the Overflow
  landed_at: Taken over at {time}
  count: "{count} {count|rewind|rewinds}"
  used: "You used {count} {count|rewind|rewinds}."
  failed: That wave cannot be restored

deed:
  place_conduit: Builds a Conduit
  place_hammer: Builds a Hammer
  upgrade_conduit: Upgrades {stat}
  upgrade_many: Upgrades {stat}
  move_conduit: Moves a Conduit
  sell_conduit: Sells a Conduit
  create_link: Makes a Link
  remove_link: Removes a Link
  zap: Zaps an enemy
  overload: Overloads the Gate
  collect_crystal: Collects a crystal
  call_wave: Calls the wave
  set_priority: "Targets: {priority}"
  buy_element: Buys {element}
  attune: Attunes to {element}
  attune_plain: Takes an element off
  choose_advanced: Chooses {upgrade}
  purify: Purifies
  purge_energy: Purges Energy
  overcharge: Overcharges
  set_auto_overcharge: Switches auto-Overcharge
  buy_perk: Buys {perk}
  undo: Undoes a purchase
  prestige: Prestiges
  rewind: Rewinds to here
  take_over: Takes over here
  other: Acts
  times: "{deed} ×{count}"

prompt:
  play: Play
  scrub: Scrub
  inspect: Inspect

refusal:
  watching: This is a replay. Take over to play on from here.
  practice: Practice pays nothing, so there is no prestige.
