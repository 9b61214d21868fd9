RRlldRR
