// The look of the PDF. The web page's is in the site's style sheet.
#let navy = rgb("#22375e")
#set document(title: [$title$], date: none)
#set text(font: "Libertinus Serif", size: 11pt, lang: "en", region: "gb")
#set par(justify: true, leading: 0.6em, spacing: 1.05em)
#set heading(numbering: none)
#show heading: set text(font: "Open Sans", weight: 600, fill: navy)
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 2): set text(size: 10.5pt)
#show link: set text(fill: rgb("#17569b"))
#show figure: set block(above: 1.5em, below: 1.5em)
#show figure.where(kind: "quarto-float-fig"): set figure(placement: auto)
#show figure.caption: it => align(left, text(size: 9.5pt, it))
#set table(inset: (x: 5pt, y: 4pt), stroke: (_, y) => (bottom: 0.4pt + luma(200)))
#show table: set text(size: 9.5pt, hyphenate: false)
#show table: set par(justify: false)
#show table.cell.where(y: 0): strong
#show <refs>: set text(size: 9.5pt)
#show <refs>: set par(justify: false)

$if(contradicted)$
#block(fill: rgb("#ffdcd6"), inset: 11pt, width: 100%)[*Draft.* The results contradict the marked sentences.]
$endif$
#par(justify: false, text(font: "Open Sans", weight: 600, size: 17pt, fill: navy)[$title$])
#emph[$subtitle$]
#block(fill: rgb("#f3f6fa"), inset: 11pt, width: 100%, text(size: 10.5pt)[$abstract$])
$if(linked)$
#text(size: 9pt)[Each blue number links to the notebook cell that computed it.]
$else$
#text(size: 9pt)[To reach the notebook cell behind a number, run `make` in the calibrated-ambiguity project and
  open `build/report/index.html`. There each number, and each page that this paper names, is a link.]
$endif$
