@import crosscheck.compare.benchmark.report.Axis
@import crosscheck.compare.benchmark.report.Plot
@import crosscheck.compare.output.Phrases

@param Plot plot

<svg xmlns="http://www.w3.org/2000/svg" class="plot" data-plot="${plot.name()}" width="${Plot.WIDTH}" height="${plot.height()}" viewBox="0 0 ${Plot.WIDTH} ${plot.height()}" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1c2330" text-anchor="middle" role="img" aria-label="${plot.title()}">
<rect width="100%" height="100%" fill="white"/>
<text x="${Plot.WIDTH / 2}" y="18" font-size="14" font-weight="bold">${plot.title()}</text>
@for(Axis.Tick tick : plot.across().ticks())<path d="M${plot.x(tick.value())} ${Plot.TOP}V${Plot.BOTTOM}" stroke="#d5dae2"/><text x="${plot.x(tick.value())}" y="${Plot.BOTTOM + 17}">${tick.text()}</text>@endfor
@for(Axis.Tick tick : plot.up().ticks())<path d="M${Plot.LEFT} ${plot.y(tick.value())}H${Plot.RIGHT}" stroke="#d5dae2"/><text x="${Plot.LEFT - 6}" y="${plot.y(tick.value()) + 4}" text-anchor="end">${tick.text()}</text>@endfor
<text x="${(Plot.LEFT + Plot.RIGHT) / 2}" y="${Plot.BOTTOM + 37}">${plot.across().label()}</text>
<text transform="translate(14 ${(Plot.TOP + Plot.BOTTOM) / 2}) rotate(-90)">${plot.up().label()}</text>
@for(int number = 0; number < plot.lines().size(); number++)
!{Plot.Line line = plot.lines().get(number);}
!{int legend = Plot.LEGEND + Plot.LEGEND_LINE * number;}
<g class="line"><title>${line.label()}</title>
<path d="${plot.path(line)}M${Plot.LEFT} ${legend}h30" fill="none" stroke="${line.colour()}" stroke-width="2" stroke-dasharray="${line.dashes()}"/>
@if(plot.dots().isEmpty() && line.points().size() <= 40)@for(Plot.Point point : line.points())@if(point.isKnown())<circle cx="${plot.x(point.x())}" cy="${plot.y(point.y())}" r="2.5" fill="${line.colour()}"/>@endif@endfor@endif
<text x="${Plot.LEFT + 38}" y="${legend + 4}" text-anchor="start">${Phrases.ending(line.label(), 60)}</text></g>
@endfor
<g fill="#0072b2" fill-opacity="0.5">@for(Plot.Dot dot : plot.dots())<circle cx="${plot.x(dot.point().x())}" cy="${plot.y(dot.point().y())}" r="3.5" data-puzzle="${dot.puzzle()}" fill="${dot.isLate() ? "white" : null}" stroke="${dot.isLate() ? "#d55e00" : null}"><title>${dot.tip()}</title></circle>@endfor</g>
@if(plot.hasLateDots())<circle cx="${Plot.LEFT + 15}" cy="${plot.height() - Plot.LEGEND_LINE}" r="3.5" fill="white" stroke="#d55e00"/><text x="${Plot.LEFT + 38}" y="${plot.height() - Plot.LEGEND_LINE + 4}" text-anchor="start">a time-out, shown at the limit</text>@endif
</svg>
