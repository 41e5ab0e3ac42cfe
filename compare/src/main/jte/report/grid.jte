@import crosscheck.compare.benchmark.report.Disagreement
@import crosscheck.puzzles.Grid
@import crosscheck.puzzles.Layout
@import crosscheck.puzzles.Pen
@import java.util.List

@param Disagreement of
@param int margin
@param String layoutId
@param Grid grid
@param List<Integer> offending

!{Layout layout = of.board().layout();}
!{int width = Pen.CELL * layout.side();}
!{int size = width + 2 * (margin + 4);}
<div class="scroll"><svg class="board" width="${size * 3 / 10}" viewBox="${-margin - 4} ${-margin - 4} ${size} ${size}">
<path class="lines" d="@for(int at = Pen.CELL; at < width; at += Pen.CELL)M0 ${at}h${width}M${at} 0v${width}@endfor"/>
@for(int cell : offending)<rect class="bad" data-cell="${layout.cellName(cell)}" x="${Pen.CELL * layout.column(cell) + 6}" y="${Pen.CELL * layout.row(cell) + 6}" width="88" height="88"/>@endfor
<use href="#${layoutId}"/>
@for(int row = 0; row < layout.side(); row++)<text y="${Pen.CELL * row + 54}">@for(int cell = row * layout.side(); cell < (row + 1) * layout.side(); cell++)@if(grid.digit(cell) != 0)<tspan x="${Pen.CELL * layout.column(cell) + 50}" class="${of.board().givens().digit(cell) == 0 ? null : "g"}">${of.alphabet().symbol(grid.digit(cell))}</tspan>@endif@endfor</text>@endfor
</svg></div>
