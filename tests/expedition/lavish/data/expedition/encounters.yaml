events:
  dark_prophecy: {from_round: 1}
  elite_vanguard: {from_round: 1}
  eclipse: {from_round: 1}
  wandering_builder: {from_round: 1}
