const slash = /\/*/;
export const plans = ["....\n" + ".@.o\n" + "####", ["\x2e@" + ".o", "####"]];
