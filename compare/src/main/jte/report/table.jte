@import crosscheck.compare.output.TextTable
@import crosscheck.compare.benchmark.report.FigureTables
@import java.util.List

@param FigureTables.Noted noted
!{TextTable table = noted.table();}

<div class="scroll" tabindex="0">
<table class="figures">
<thead><tr>@for(int column = 0; column < table.headings().size(); column++)<th scope="col" class="${column < table.wordColumns() ? "name" : null}">${table.headings().get(column)}</th>@endfor</tr></thead>
<tbody>
@for(List<String> row : table.body())
<tr>@for(String name : row.subList(0, table.wordColumns()))<th scope="row" class="name">${name}</th>@endfor@for(String cell : row.subList(table.wordColumns(), row.size()))<td>${cell}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
<p class="aside">${noted.note()}</p>
