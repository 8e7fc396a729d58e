// The JSON report, which docs/reports.md describes, with each warning joined to its post.

/**
 * @typedef {number | string} Id
 * @typedef {{id: Id | null, key?: string}} Reference A post has a key if another has the same id.
 * @typedef {Record<string, number>} Counts
 * @typedef {'privacy' | 'loss' | 'action' | 'note'} Severity
 *
 * @typedef {object} PostRecord
 * @property {Id} id
 * @property {string} [key]
 * @property {string} [file]
 * @property {string} [route]
 * @property {string} [action]
 * @property {string} [live]
 * @property {string} [title]
 * @property {string} [date]
 *
 * @typedef {object} Warning
 * @property {string} code
 * @property {Severity} severity
 * @property {Id | null} id
 * @property {string} [key]
 * @property {string} message
 * @property {string} [subject]
 * @property {boolean} allowed
 * @property {boolean} new
 * @property {number | null} index
 *
 * @typedef {{code: string, severity: Severity, meaning: string, remedy: string, urgent: boolean}} WarningKind
 * @typedef {{file: string, url?: string, error?: string, posts: Id[], keys?: Id[]}} MissingFile
 *
 * @typedef {object} Conflict
 * @property {Id | null} id
 * @property {string} [key]
 * @property {string} file
 * @property {string} name
 * @property {boolean} would_merge
 * @property {{ours: string, theirs: string}[]} passages
 * @property {number} passages_left_out
 *
 * @typedef {object} Verdict
 * @property {number} posts
 * @property {number} clean
 * @property {boolean} is_rerun
 * @property {string} headline
 * @property {string[]} facts
 * @property {{code: string}[]} decisions
 *
 * @typedef {object} Report
 * @property {boolean} dry_run
 * @property {Verdict} verdict
 * @property {{title: string, url: string}} site
 * @property {string} mapping
 * @property {Counts} items
 * @property {Counts} withheld
 * @property {Counts} other
 * @property {Counts} files
 * @property {Counts} media
 * @property {Counts} addresses
 * @property {Counts} counts
 * @property {Counts} [live]
 * @property {{alone: boolean, complete: boolean, lacks: string[]}} [snapshot]
 * @property {PostRecord[]} posts
 * @property {{file: string, action: string}[]} other_files
 * @property {Conflict[]} conflicts
 * @property {MissingFile[]} missing_media
 * @property {Warning[]} warnings The gravest come first.
 * @property {WarningKind[]} warning_kinds The gravest come first.
 * @property {string[]} notices
 * @property {string | null} suggested_mapping
 * @property {string} [suggested_mapping_use]
 *
 * @typedef {PostRecord & {key: string, warnings: Warning[]}} Post
 */

import { byId } from './elements.js'

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 * @returns {Map<Key, Item[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key).push(item)
  }
  return groups
}

/** @type {Report} */
export const report = JSON.parse(byId('data').textContent)

/** @type {Post[]} */
export const posts = report.posts.map((record) => ({ ...record, key: record.key ?? String(record.id), warnings: [] }))

const postsByKey = new Map(posts.map((post) => [post.key, post]))

/** @param {Reference} reference */
export const postOf = ({ id, key }) => (id === null ? undefined : postsByKey.get(key ?? String(id)))

for (const warning of report.warnings) postOf(warning)?.warnings.push(warning)

/** @param {Warning} warning */
export const needsDecision = (warning) => !warning.allowed && warning.severity !== 'note'

/**
 * In a first run everything is new, which is not worth saying.
 * @param {Warning} warning
 */
export const isNew = (warning) => report.verdict.is_rerun && warning.new

/** @param {Post} post */
export const isClean = (post) => post.action !== 'failed' && !post.warnings.some(needsDecision)
