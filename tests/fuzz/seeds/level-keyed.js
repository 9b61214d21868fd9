export const all = {a: {grid: [['player', 'exit']]}, more: {b: [['wall']], f() { return /}/; }}};
