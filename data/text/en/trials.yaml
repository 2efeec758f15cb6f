# The Trials' menu, briefing and result. Their names, advice and conditions are in trial_levels.yaml.

trials:
  title: Trials
  of_stars: "{stars} of {most} stars"
  waves: "{count} {count|wave|waves}"
  in_progress: In progress
  broken: Cannot be played
  broken_about: "Its file has mistakes. `stormgate check` lists them all."
  begin: Begin
  continue: "Continue: wave {wave}"
  restart: Start over
  replace_title: Give up the Trial in progress?
  replace: "You are at wave {wave} of “{name}”, and that attempt would be lost. Your stars and your Defense run stay."
  replace_yes: Give it up

  teaches: "Teaches: {what}"
  goal: Goal
  stars: Stars
  advice: Advice
  tools: Your tools
  no_tools: None. Choose what your Conduits aim at.
  enemies: Enemies
  to_the_field: To the field
  back_to_it: Back to the field
  reopen: Press for the whole briefing.

  wave: Wave {wave}/{waves}
  wave_tip: This Trial has {count} {count|wave|waves}.
  now: "Now: {value}"
  standing: "{condition} ({state})"
  met: holds
  open: not yet
  failed: missed
  star_lost: Star lost
  star_met: Star in hand

  won: Trial complete
  won_detail: "{name}: {stars} of {most} stars in {time}."
  new_best: Your best yet!
  best_stays: Your best stays at {stars}.
  lost: Trial lost
  lost_gate: "{name}: the Gate fell in wave {wave} of {waves}."
  lost_goal: "{name}: the goal was missed in wave {wave} of {waves}."
  hint: "Advice: {advice}"
  earned: Earned
  missed: Missed
  all: All Trials
  retry: Try again
  next: Next Trial

how_to_play:
  star: This is a Trial. Hold its waves, and meet its three conditions to earn three stars.
