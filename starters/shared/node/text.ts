// Dates, excerpts, comments and formulas, as they are shown.
import katex from 'katex'
import MarkdownIt from 'markdown-it'
import sanitizeHtml from 'sanitize-html'

const EXCERPT_LENGTH = 280
const markdown = new MarkdownIt({ html: true })
export const { escapeHtml } = markdown.utils

function unescapeHtml(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => markdown.utils.unescapeAll(entity))
}

/** The day is the one that is written, in whatever time zone the site is built. */
export function showDay(date: string, language: string): string {
  return new Date(date.slice(0, 10)).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' })
}

/** A post may be in another language than the site. Right-to-left prose often holds many Latin names. */
export function directionOf(text: string): 'ltr' | 'rtl' | undefined {
  const letters = text.match(/\p{L}/gu) ?? []
  if (letters.length === 0) return undefined
  const rightToLeft = letters.filter((letter) =>
    /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Nkoo}\p{sc=Syrc}\p{sc=Thaa}]/u.test(letter),
  )
  return rightToLeft.length > letters.length / 4 ? 'rtl' : 'ltr'
}

export function shorten(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim()
  const letters = [...line]
  if (letters.length <= EXCERPT_LENGTH) return line
  const start = letters.slice(0, EXCERPT_LENGTH).join('')
  return `${start.replace(/ \S{0,20}$/, '')}…`
}

/** The prose that a post opens with, up to its <!--more-->. */
export function excerptOf(body: string): string {
  const [opening = ''] = body.split(/^<!--more-->$/m)
  const nonTextTags = ['figure', 'pre', 'script', 'style', 'table']
  return shorten(unescapeHtml(sanitizeHtml(markdown.render(opening), { allowedTags: [], nonTextTags })))
}

/** Anyone could write a comment, so it keeps only harmless tags. */
export function commentHtml(content: string): string {
  return sanitizeHtml(markdown.render(content), {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'del', 'ins'],
    allowedAttributes: { a: ['href', 'title', 'rel'], abbr: ['title'], ol: ['start'] },
    transformTags: { a: sanitizeHtml.simpleTransform('a', { rel: 'nofollow ugc' }) },
  })
}

/** Typesets $…$ or $$…$$. What KaTeX cannot read is shown as its source. */
export function formulaHtml(formula: string): string {
  const displayMode = formula.startsWith('$$')
  const tex = displayMode ? formula.slice(2, -2) : formula.slice(1, -1)
  return katex.renderToString(tex, { displayMode, throwOnError: false, strict: false })
}

/** Only what stands in <span class="math"> is a formula, so prices stay text. */
export function typeset(html: string): string {
  return html.replace(/<span class="math">(.*?)<\/span>/gs, (_, inside: string) =>
    formulaHtml(unescapeHtml(inside.replace(/<!--.*?-->/g, ''))),
  )
}
