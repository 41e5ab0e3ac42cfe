include "all_different.mzn";

array[0..8, 0..8] of 0..9: givens;
array[0..8, 0..8] of var 1..9: cells;

constraint forall(r, c in 0..8 where givens[r, c] != 0)(cells[r, c] = givens[r, c]);

constraint forall(i in 0..8)(
    all_different([cells[i, j] | j in 0..8]) /\
    all_different([cells[j, i] | j in 0..8]) /\
    all_different([cells[i div 3 * 3 + j div 3, i mod 3 * 3 + j mod 3] | j in 0..8]));

solve satisfy;
