// The top of the page: whose report it is, and the verdict.

import { report } from './data.js'
import { byId, element, isolated, withOptions } from './elements.js'
import { figure } from './text.js'

export function showVerdict() {
  const { site, verdict } = report
  const title = site.title || site.url || 'Untitled site'
  document.title = `${title}: wxr2md report`
  byId('title').append(isolated(title))
  byId('subtitle').textContent = ['wxr2md report', site.url, `mapping ${report.mapping}`].filter(Boolean).join(' · ')
  byId('headline').textContent = verdict.headline.replace(/\d+/g, (digits) => figure(Number(digits)))
  byId('dry-run').hidden = !report.dry_run
  byId('clean-share').style.width = `${verdict.posts ? (100 * verdict.clean) / verdict.posts : 100}%`
  for (const fact of new Set([...verdict.facts, ...report.notices]))
    byId('facts').append(element('li', '', ...withOptions(fact)))
}
