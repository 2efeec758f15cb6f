# A hint may name any action of expedition/controls.yaml, for the key or button that is bound to it.
# One that ends in _aim shows once the card that it is about has been taken up.
expedition:
  hint.draft: Choose any one. Your picks become a deck of nine cards, which come round again and again.
  hint.tower: Monsters will walk the path to your Gate. Click this card to build a tower against them.
  hint.tower_aim: Click a hex beside the path. From this one the tower reaches most of it.
  hint.terrain: Terrain makes a tower stronger, and can be laid under one that stands. Take this card.
  hint.terrain_aim: Click your tower to lay the terrain under it.
  hint.path: A longer path keeps monsters under fire for longer, and lifts the fog. Take this card.
  hint.path_aim: Click a marked hex beyond the open end. Bends let one tower fire at more of the path.
  hint.building: Buildings pay or help you every round. Take this card.
  hint.building_aim: It goes on a marked hex, which has the terrain that it needs. Point at one to see what it would bring in.
  hint.ground: Each building needs a certain terrain. This card makes room for one of yours.
  hint.ground_aim: Lay it away from the path, and leave the good hexes to your towers.
  hint.end_turn: When you are done, end the turn with {end_turn}. The wave comes, and then a new hand and your income.
  hint.speed: Towers fire by themselves. {speed_1} to {speed_5} set the speed and {pause} pauses. You can still play all cards but paths.
  hint.look: Monsters enter at the open ends. Drag the map to look around, and zoom with the wheel.
  hint.undo: "{undo} takes a step back, unless it showed you something new."
  hint.hold: Cards left over are discarded after the wave. Right-click one to hold it for the next round, for {hold_fee} Gold.
  hint.redraw: No use for this hand? {redraw} swaps it for a new one, for {redraw_fee} Gold.
  hint.deck: Click a pile, or press {deck}, to see which cards are still to come.
  hint.codex: "{codex} opens the codex, which explains every card, monster and place. {help} shows how to play, and {inspector} inspects a tower or a monster."
  hint.stack: A tower's card can also go on a tower of its kind, to raise its level. Take this card.
  hint.stack_aim: Click the tower. Each level adds more than the last.
  hint.recipe: Tiles of a kind in a row or a triangle form a recipe, with a bonus of its own. This card can complete one.
  hint.recipe_aim: Lay it here to complete the recipe.
  hint.place: You have found a place. Click it to see what it offers; looking costs nothing.
  hint.mine: Click this source to build a mine for {price}. It gives you an element's tower, or a better one of an element that you have.
  hint.stealth: Stealth monsters are coming, and towers cannot see them. A Scout Tower beside the path reveals them to all.
  hint.boss: The boss comes with wave {wave}, and you choose his element. Beat him to win. Towers of a high level do most against him.

  help.kicker: Expedition
  help.card: Each round deals a new hand. Click a card and then a hex, or drag it there. Right-click holds a card for the next round, for {fee} Gold.
  help.path: Monsters walk from the path's open ends to your Gate, and each that arrives costs lives. Path cards make their way longer.
  help.tower: Towers fire by themselves. Play a tower's card on a tower of its kind to raise it, up to level {level}.
  help.terrain: Terrain strengthens the tower on it and carries buildings, which pay every round. Tiles in a pattern form a recipe.
  help.fog: The fog hides treasure, merchants, events and the sources of the four elements. A mine on a source gives you that element's towers.
  help.boss: Beat the boss of wave {wave} to win. Then end the run, or see how long you can last.

without_mouse:
  expedition.hint.tower: Monsters will walk the path to your Gate. Take this card with {previous_card} or {next_card} to build a tower against them.
  expedition.hint.tower_aim: Move the cursor beside the path and press {use}. From this hex the tower reaches most of it.
  expedition.hint.terrain_aim: Press {use} on your tower to lay the terrain under it.
  expedition.hint.path_aim: "{next_hex} goes through the hexes that the path can reach, and {use} lays it. Bends let one tower fire at more of it."
  expedition.hint.look: Monsters enter at the open ends. The map follows the cursor, and {zoom_in} and {zoom_out} zoom.
  expedition.hint.hold: Cards left over are discarded after the wave. Take one and press {hold} to hold it for the next round, for {hold_fee} Gold.
  expedition.hint.deck: "{deck} shows the deck, and which cards are still to come."
  expedition.hint.stack_aim: Press {use} on the tower. Each level adds more than the last.
  expedition.hint.place: You have found a place. {next_hex} jumps there and {use} shows what it offers; looking costs nothing.
  expedition.hint.mine: Press {use} on this source to build a mine for {price}. It gives you an element's tower, or a better one of an element that you have.
  expedition.help.card: Each round deals a new hand. Take a card with {previous_card} or {next_card}, and press {use} on a hex. {hold} holds a card for the next round, for {fee} Gold.

with_pad:
  expedition.hint.speed: Towers fire by themselves. {slower} and {faster} set the speed and {pause} pauses. You can still play all cards but paths.
  expedition.hint.redraw: No use for this hand? This button swaps it for a new one, for {redraw_fee} Gold. {panel} leads to the buttons.
  expedition.hint.deck: A pile shows which cards are still to come. {panel} leads to the piles and the buttons.
  expedition.hint.codex: The codex explains every card, monster and place. It is in the menu, which {cancel} opens.
