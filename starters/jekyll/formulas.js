// Typesets the formulas that wxr2md marked. A page loads this only if it has one, and `npm ci` has installed KaTeX.
for (const formula of document.querySelectorAll('span.math')) {
  const [, delimiter, tex] = formula.textContent.match(/^(\$\$?)(.*)\1$/s) ?? []
  if (tex) {
    window.katex.render(tex, formula, { displayMode: delimiter === '$$', throwOnError: false })
  }
}
