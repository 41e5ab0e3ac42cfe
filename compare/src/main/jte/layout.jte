@import crosscheck.puzzles.Pen

@param Pen pen
@param String id

<%-- The regions and clues of a board, for each of its drawings to show with <use>. --%>
<svg width="0" height="0" style="position: absolute" aria-hidden="true"><defs><g id="${id}" stroke-linecap="round" stroke-linejoin="round">
@for(Pen.Shape shape : pen.shapes())<path d="${shape.path()}" fill="${shape.fill()}" stroke="${shape.stroke()}" stroke-width="${shape.width()}" stroke-dasharray="${shape.dashed() ? "6 6" : null}"/>@endfor
@for(Pen.Text text : pen.texts())<text x="${text.x()}" y="${text.y()}" font-size="${text.size()}" text-anchor="${text.centred() ? "middle" : "start"}" dominant-baseline="central" font-weight="700" fill="${Pen.INK}" stroke="white" stroke-width="6" paint-order="stroke">${text.text()}</text>@endfor
</g></defs></svg>
