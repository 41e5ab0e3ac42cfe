@import crosscheck.puzzles.Pen
@import crosscheck.puzzles.Puzzle
@import crosscheck.puzzles.format.Alphabet
@import java.util.List

@param Puzzle puzzle
@param List<Integer> digits
@param Pen pen
@param String layoutId
@param String caption

<%-- A grid on the board of a puzzle, whose regions and clues layout.jte has drawn. The givens are bold. --%>
!{int side = puzzle.layout().side(); int edge = pen.margin() + 5; int size = side * Pen.CELL;}
<svg class="board" role="img" aria-label="${caption}" viewBox="${-edge} ${-edge} ${size + 2 * edge} ${size + 2 * edge}">
@for(int line = 1; line < side; line++)<path class="line" d="M${line * Pen.CELL} 0v${size}M0 ${line * Pen.CELL}h${size}"/>@endfor
<use href="#${layoutId}"/>
@for(int cell = 0; cell < digits.size(); cell++)
@if(digits.get(cell) > 0)<text class="${digits.get(cell) == puzzle.givens().digit(cell) ? "given" : "placed"}" x="${cell % side * Pen.CELL + Pen.CELL / 2}" y="${cell / side * Pen.CELL + Pen.CELL / 2}">${digits.get(cell) > side ? "?" : Alphabet.standard(side).symbol(digits.get(cell))}</text>@endif
@endfor
</svg>
