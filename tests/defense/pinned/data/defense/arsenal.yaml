link: {reach: 160, per_conduit: 3, crossing: {factor: 2, base: 0.5}}
ability_growth: 0.12
elements:
  air: {link: 2}
