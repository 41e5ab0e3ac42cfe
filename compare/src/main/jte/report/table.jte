@import crosscheck.compare.output.Table
@import java.util.List

@param Table table

<div class="scroll" tabindex="0">
<table class="figures">
<thead><tr>@for(String heading : table.headings())<th scope="col">${heading}</th>@endfor</tr></thead>
<tbody>
@for(List<String> row : table.body())
<tr><th scope="row">${row.get(0)}</th>@for(String cell : row.subList(1, row.size()))<td>${cell}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
