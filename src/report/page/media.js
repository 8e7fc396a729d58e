// The section of media files that are missing, or could not be downloaded.

/** @import {MissingFile} from './data.js' */

import { postOf, report } from './data.js'
import { badge, element, foldable, pagedList, path, remark, showSearchable } from './elements.js'
import { postReference } from './post-links.js'
import { searcher } from './search.js'
import { count, figure, readable } from './text.js'

const searchMedia = searcher(
  (/** @type {MissingFile} */ file) => [
    file.file,
    file.error,
    ...(file.keys ?? file.posts).map((id) => postOf({ id })?.title),
  ],
  (file) => [file.url],
)

/** @param {MissingFile} file */
function mediaRow(file) {
  const failure = file.error ? [badge('download failed', 'loss'), element('span', 'message', file.error)] : []
  const users = element('span', 'quiet', file.posts.length ? `in ${count(file.posts.length, 'post')}` : 'in no post')
  return [
    foldable([element('code', '', path(file.file)), ...failure, users], () => [
      file.url ? remark('Its old address is ', path(readable(file.url))) : '',
      pagedList(file.keys ?? file.posts, (id) => [postReference({ id }, file.file)]),
    ]),
  ]
}

export function showMedia() {
  if (!report.missing_media.length) return
  const failedFirst = report.missing_media.toSorted((a, b) => Number(!a.error) - Number(!b.error))
  showSearchable('media', (query) => {
    const found = searchMedia(failedFirst, query)
    const failures = found.filter((file) => file.error).length
    const summary = count(found.length, 'file') + (failures ? `, of which ${figure(failures)} failed to download` : '')
    return { found: summary, results: [pagedList(found, mediaRow)] }
  })
}
