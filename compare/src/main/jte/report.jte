@import crosscheck.compare.output.Page
@import crosscheck.compare.benchmark.report.Disagreement
@import crosscheck.compare.benchmark.report.FigureTables
@import crosscheck.compare.benchmark.report.Findings
@import crosscheck.compare.benchmark.report.HtmlReport
@import crosscheck.compare.benchmark.store.Input
@import crosscheck.compare.benchmark.store.Machine
@import crosscheck.compare.benchmark.store.Results
@import crosscheck.compare.benchmark.store.Settings
@import crosscheck.compare.benchmark.stats.Summary
@import crosscheck.compare.output.Numbers
@import crosscheck.puzzles.Pen
@import java.util.List

@param HtmlReport report

!{Summary summary = report.summary();}
!{List<Disagreement> disagreements = report.disagreements();}
@template.page(
title = "Crosscheck: " + summary.word() + ", " + summary.overall().title(),
styles = List.of("/crosscheck/compare/benchmark/report/report.css"),
scripts = List.of("/META-INF/resources/webjars/chart.js/4.4.3/dist/chart.umd.js", "/crosscheck/compare/benchmark/report/plots.js"),
json = Page.json(report.plots()),
content = @`
<main>
<header class="${summary.word()}">
  <p>Crosscheck's verdict</p>
  <h1>${summary.word()}</h1>
  <p id="headline">${Findings.headline(summary)}@if(!disagreements.isEmpty()) <a href="#disagreements">See the boards.</a>@endif</p>
</header>

<ul id="notes">@for(String note : Findings.notes(summary))<li>${note}</li>@endfor</ul>

@for(Summary.Section section : summary.sections())
<section>
  <h2>${section.title()} <small>${Numbers.count(section.puzzles(), "puzzle")}</small></h2>
  @template.report.table(FigureTables.headline(section))
  @template.report.table(FigureTables.spread(section))
</section>
@endfor
<p class="aside">A ratio is the geometric mean, over puzzles, of an engine's time over
  ${summary.runs().size() == 1 ? "the first engine's" : "its own in the first run"}. Its interval covers the variation between
  puzzles and between fresh JVMs. The total is the time of one round: a few slow puzzles can make it name another winner.</p>

<section>
  <h2>Where the time goes</h2>
  @template.report.table(FigureTables.breakdown(summary.overall()))
  <p class="aside">The first three figures are per worker, and the rest per answered puzzle. ${FigureTables.COUNTERS_NOTE}</p>
</section>

<div class="plots">
<section>
  <h2>Cactus plot</h2>
  <p class="aside">How many puzzles each engine answers, given this long for each. Lower and further right is better.</p>
  <div class="plot"><canvas id="cactus" role="img" aria-label="Cactus plot: puzzles answered against the time allowed"></canvas></div>
</section>
<section>
  <h2>Puzzle by puzzle</h2>
  <p class="aside pickers"><label>Across <select id="across"></select></label> <label>Up <select id="up"></select></label></p>
  <div class="plot"><canvas id="scatter" role="img" aria-label="Scatter plot: one engine's time against another's"></canvas></div>
  <p class="aside" id="scatter-note"></p>
</section>
</div>

<section id="slowest">
  <h2>The slowest puzzles</h2>
  @template.report.table(report.slowest())
</section>

@if(!disagreements.isEmpty())
<section id="disagreements">
  <h2>Disagreements <small>${Numbers.count(report.disputedCount(), "puzzle")}</small></h2>
  @if(disagreements.size() < report.disputedCount())
  <p>The first ${disagreements.size()} are drawn. results.csv has every board and answer.</p>
  @endif
  @for(int number = 0; number < disagreements.size(); number++)
  !{Disagreement disagreement = disagreements.get(number);}
  !{Pen pen = Pen.drawn(disagreement.board().layout());}
  !{String layoutId = "layout" + number;}
  @template.layout(pen, layoutId)
  <article>
    <h3>${disagreement.title()}</h3>
    <code>${disagreement.typed()}</code>
    <p class="aside">${String.join(" ", disagreement.board().layout().sentences())}</p>
    <div class="boards">
      <figure><figcaption><b>The puzzle</b></figcaption>@template.report.grid(disagreement, pen.margin(), layoutId, disagreement.board().givens(), List.of())</figure>
      @for(Disagreement.Exhibit exhibit : disagreement.exhibits())
      <figure class="${exhibit.status().toString()}"><figcaption><b>${exhibit.engine()}</b>: ${exhibit.finding()}</figcaption>
      @if(exhibit.grid().isPresent())@template.report.grid(disagreement, pen.margin(), layoutId, exhibit.grid().get(), exhibit.offending())@endif</figure>
      @endfor
    </div>
  </article>
  @endfor
</section>
@endif

<section>
  <h2>Method</h2>
  @for(Results run : summary.runs())
  <dl>
    <dt>Run</dt><dd>${Findings.method(run)} Started ${run.manifest().started()}.</dd>
    <dt>Software</dt><dd>${run.manifest().software().toString()}</dd>
    @for(Machine machine : run.manifest().machines())<dt>Machine</dt><dd>${machine.toString()}</dd>@endfor
    @for(Settings.SubjectRecord engine : run.manifest().settings().engines())
    <dt>${engine.name()}</dt><dd><code>${engine.definition()}</code>, JVM options <code>${String.join(" ", engine.jvmOptions())}</code></dd>
    @endfor
    @for(Input input : run.manifest().inputs())
    <dt>${input.name()}</dt><dd>${Numbers.count(input.puzzles(), "puzzle")}@if(!input.fileSha256().isEmpty()), SHA-256 <code>${input.fileSha256()}</code>@endif</dd>
    @endfor
  </dl>
  @endfor
</section>
</main>
`)
