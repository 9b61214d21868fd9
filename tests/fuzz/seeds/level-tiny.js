const level = {name: 'Tiny', n: 0x1F, grid: [['player', 'coin', 'vent'], ['wall', 'hazard', 'empty'], ['vent', 'empty', 'exit'],]};
