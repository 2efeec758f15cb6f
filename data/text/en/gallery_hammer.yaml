# The gallery's words for the Hammer, the Hammer Stone and the stun.
page:
  hammer: Hammer

specimen:
  stone: Stone
  stunned: Stunned
  hammer: Hammer

exhibit:
  hammer_conduit: Hammer Conduit
  hammer_conduit_about: It rests between waves, lifts as it reloads, and slams when an enemy is in reach.
  hammer_ghost: "Hammer: ghost"
  hammer_ghost_about: Where one might be built, beside one that is.
  hammer_forms: "{enemy}: every form"
  hammer_forms_about: Its variants and its merged sizes. Each is an entry of its own under `enemies`.
  hammer_merging: "{enemy}: merging"
  hammer_merging_about: One after another walks into it, and it grows.
  hammer_shattering: "{enemy}: shattering"
  hammer_shattering_about: The death of each form.
  hammer_pound: "{enemy}: pound at size {size}"
  hammer_pound_about: It lifts, shows its reach and drops. The Conduit within the ring is stunned.
  enemy_stun: "{status}"
  enemy_stun_about: One look for every enemy and Conduit. Each stops dead under the marker, and then goes on from there.

caption:
  hammer_rests: Between waves
  hammer_pounds: In a wave
  merged_size: Size {size}
