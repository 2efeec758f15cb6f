# What the HUD and the panel of Defense say where there is little room.

hud:
  slower: Langsamer
  faster: Schneller

upgrade:
  max_brief: Max.
  max_all_brief: Max.
  all_brief: Alle
