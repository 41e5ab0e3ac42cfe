@import crosscheck.compare.benchmark.report.Disagreement
@import crosscheck.compare.benchmark.report.HtmlReport
@import crosscheck.puzzles.Grid
@import java.util.List

@param Disagreement of
@param Grid grid
@param List<Integer> offending

!{int side = of.board().layout().side();}
<div class="scroll"><table class="board">
@for(int row = 0; row < side; row++)<tr>@for(int cell = row * side; cell < (row + 1) * side; cell++)<td class="${HtmlReport.classes(of.board(), cell, offending)}">${grid.digit(cell) == 0 ? "" : of.alphabet().symbol(grid.digit(cell))}</td>@endfor</tr>@endfor
</table></div>
