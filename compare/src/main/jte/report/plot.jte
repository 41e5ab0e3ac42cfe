@import crosscheck.compare.benchmark.report.Axis
@import crosscheck.compare.benchmark.report.Plot
@import crosscheck.compare.output.Phrases
@param Plot plot
<svg xmlns="http://www.w3.org/2000/svg" class="${plot.panels().size() > 1 ? "plot wide" : "plot"}" data-plot="${plot.name()}" width="${plot.width()}" height="${plot.height()}" viewBox="0 0 ${plot.width()} ${plot.height()}" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1c2330" text-anchor="middle" role="img" aria-label="${plot.title()}">
<rect width="100%" height="100%" fill="white"/>
<text x="${plot.width() / 2}" y="16" font-size="14" font-weight="bold">${plot.title()}</text>
@for(int at = 0; at < plot.panels().size(); at++)
!{Plot.Panel panel = plot.panels().get(at);}
!{int column = at % Plot.PANELS_IN_A_ROW;}
!{int middle = Plot.LEFT + plot.panelWidth() / 2;}
<g class="panel" transform="translate(${column * (plot.panelWidth() + Plot.GAP)} ${at / Plot.PANELS_IN_A_ROW * Plot.ROW})">
<text x="${middle}" y="${Plot.TOP - 8}">${Phrases.ending(panel.title(), 40)}</text>
@for(Axis.Tick tick : plot.across().ticks())<path d="M${plot.x(tick.value())} ${Plot.TOP}V${Plot.BOTTOM}" stroke="#d5dae2"/><text x="${plot.x(tick.value())}" y="${Plot.BOTTOM + 17}" font-size="12">${tick.text()}</text>@endfor
@for(Axis.Tick tick : plot.up().ticks())<path d="M${Plot.LEFT} ${plot.y(tick.value())}h${plot.panelWidth()}" stroke="#d5dae2"/>@if(column == 0)<text x="${Plot.LEFT - 6}" y="${plot.y(tick.value()) + 4}" text-anchor="end">${tick.text()}</text>@endif@endfor
<text x="${middle}" y="${Plot.BOTTOM + 37}">${plot.across().label()}</text>
@if(column == 0)<text transform="translate(14 ${(Plot.TOP + Plot.BOTTOM) / 2}) rotate(-90)">${plot.up().label()}</text>@endif
@for(Plot.Line line : panel.lines())
<g class="line"><title>${line.label()}</title>
<path d="${plot.path(line)}" fill="none" stroke="${line.colour()}" stroke-width="2" stroke-dasharray="${line.dashes()}"/>
@if(plot.dots().isEmpty() && line.points().size() <= 40)@for(Plot.Point point : line.points())@if(point.isKnown())<circle cx="${plot.x(point.x())}" cy="${plot.y(point.y())}" r="2.5" fill="${line.colour()}"/>@endif@endfor@endif
</g>
@endfor
</g>
@endfor
@for(int number = 0; number < plot.legend().size(); number++)
!{Plot.Line line = plot.legend().get(number);}
<path d="M${Plot.LEFT} ${plot.legendY(number)}h30" stroke="${line.colour()}" stroke-width="2" stroke-dasharray="${line.dashes()}"/>
<text x="${Plot.LEFT + 38}" y="${plot.legendY(number) + 4}" text-anchor="start">${Phrases.ending(line.label(), 60)}</text>
@endfor
<g fill="#0072b2" fill-opacity="0.5">@for(Plot.Dot dot : plot.dots())<circle cx="${plot.x(dot.point().x())}" cy="${plot.y(dot.point().y())}" r="3.5" data-puzzle="${dot.puzzle()}" fill="${dot.isLate() ? "white" : null}" stroke="${dot.isLate() ? "#d55e00" : null}"><title>${dot.tip()}</title></circle>@endfor</g>
@if(plot.hasLateDots())<circle cx="${Plot.LEFT + 15}" cy="${plot.height() - Plot.LEGEND_LINE}" r="3.5" fill="white" stroke="#d55e00"/><text x="${Plot.LEFT + 38}" y="${plot.height() - Plot.LEGEND_LINE + 4}" text-anchor="start">with a time-out, which counts as the limit</text>@endif
</svg>
