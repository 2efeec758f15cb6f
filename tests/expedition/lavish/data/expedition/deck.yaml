draw: 8
draft:
  - {pick: terrain, copies: 2, among: [plain, mountain]}
  - {pick: terrain, copies: 2, among: [plain, mountain]}
  - {pick: terrain, among: [forest, river, swamp]}
  - {pick: tower, among: [arrow, bombard, scout]}
  - {pick: building, among: [forge, trading_post, marketplace, library]}
  - {pick: building, among: [forge, trading_post, marketplace, library]}
  - {pick: building, among: [woodcutter, quarry, fishery, harbor, herb_hut, toll_house]}
  - {pick: path, copies: 2, among: [path]}
  - {pick: path, among: [crossroad]}
  - {pick: essence, among: [frost, flame, thorn, boulder]}
