// Two plans among other code.
const note = "not a plan", cut = /['"]/;
export const plans: string[] = [`
    ......
    .@.o.#
    ##+###`,
  ["  o v ", ' @  = ', "xxx!xx",],
];
