; Yard
Solution (7 moves)
2R 2(l)
d*2R
