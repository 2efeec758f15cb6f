# What opens when: after that many waves, once the purse holds that much. It then stays open.
# `conduits` and `zap` only announce themselves; both work from the start.
# The warnings of Wraiths and Titans follow `from_wave` and `from_corruption` in waves.yaml.
unlocks:
  conduits: {energy: 25}
  upgrades: {waves: 1}
  zap: {waves: 1, charge: 5}
  links: {waves: 3}
  purge: {waves: 3}
  hammer: {waves: 4}
  overload: {waves: 5}
  overcharge: {waves: 5}
  fire: {waves: 7, charge: 25}
  air: {waves: 7, charge: 25}
  earth: {waves: 10, charge: 25}
  void: {waves: 10, charge: 40}
  advanced: {waves: 15}
  prestige_teaser: {waves: 20}
  prestige: {waves: 25, or_overflows: 1}

# Each is reached once a run, when its feat comes to `at`. Resonance is paid only once a profile.
milestones:
  first_conduit: {feat: conduits}
  first_blood: {feat: kills, energy: 5}
  wave_clear: {feat: waves, energy: 25}
  perfect_defense: {feat: perfect_waves, resonance: 1}
  first_link: {feat: links, charge: 5}
  first_element: {feat: elements, charge: 10}
  overload: {feat: overload_hits, at: 5, cleanses: 5}
  wraith_slayer: {feat: kills, enemy: wraith, energy: 25, charge: 10}
  titan_falls: {feat: kills, enemy: titan, resonance: 5}
  overflow_survivor: {feat: overflows, resonance: 20}
  first_prestige: {feat: prestiges, once: true}
