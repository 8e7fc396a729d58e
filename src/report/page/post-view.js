// The post that the page's address names. It opens over the report, which keeps its place and its filters.

/** @import {Post, Warning} from './data.js' */
/** @import {Preview} from './previews.js' */

import { commentThreads } from './comments.js'
import { postOf } from './data.js'
import { byId, element, foldable, isolated, pagedList, path, withOptions } from './elements.js'
import { panePair, showSpot } from './panes.js'
import { linkedPlace, linkTo, spotOf, titleOf } from './post-links.js'
import { postFacts } from './post-list.js'
import { previewOf, previews } from './previews.js'
import { count, readable } from './text.js'
import { showAnchor, showFile } from './unmarked-spots.js'
import { messageOf, newBadge } from './warning-groups.js'
import { severityBadge } from './warnings.js'

const dialog = /** @type {HTMLDialogElement} */ (byId('post'))

/** @type {{post: Post, preview: Preview} | undefined} */
let previewed

/**
 * @param {Post} post
 * @param {Preview | undefined} preview
 */
function previewParts(post, preview) {
  if (!preview) {
    const reason =
      post.route && previews.left_out ? previews.left_out : 'Only a published post that this run converted has one.'
    return [element('p', 'advice', 'This post has no preview. ', ...withOptions(reason))]
  }
  const { comments, markdown } = preview
  return [
    panePair(post, preview),
    preview.left_out ? element('p', 'advice', ...withOptions(preview.left_out)) : '',
    comments.length ? element('div', 'comments') : '',
    markdown ? foldable(['Markdown'], () => [element('pre', 'source', markdown)]) : '',
  ]
}

/**
 * @param {Post} post
 * @param {number | null} index
 */
function warningList(post, index) {
  /** @param {Warning} warning */
  const row = (warning) => {
    const spot = spotOf(warning)
    const message = spot ? linkTo(post, messageOf(warning), spot) : messageOf(warning)
    return [severityBadge(warning), message, newBadge([warning]), element('code', 'quiet', warning.code)]
  }
  return pagedList(post.warnings, row, post.warnings.findIndex((warning) => warning.index === index) + 1)
}

/**
 * @param {Post} post
 * @param {number | null} index
 */
async function fillPost(post, index) {
  byId('post-title').replaceChildren(isolated(titleOf(post)))
  const places = [post.file, post.route].flatMap((place) => (place ? [path(readable(place)), ' · '] : []))
  byId('post-facts').replaceChildren(
    ...places,
    `id ${post.id} · ${postFacts(post)} · ${count(post.warnings.length, 'warning')}`,
  )
  byId('post-warnings').replaceChildren(post.warnings.length ? warningList(post, index) : '')
  try {
    const preview = await previewOf(post)
    // Another post may have been opened in the meantime.
    if (dialog.dataset.key !== post.key) return
    byId('post-preview').replaceChildren(...previewParts(post, preview))
    previewed = preview && { post, preview }
  } catch (error) {
    byId('post-spot').textContent = `The preview could not be read. ${error}`
  }
}

function showLinkedWarning() {
  const { index, file, anchor } = linkedPlace()
  for (const link of byId('post-warnings').querySelectorAll('a')) {
    const isCurrent = link.hash === location.hash
    link.ariaCurrent = String(isCurrent)
    if (isCurrent) link.parentElement?.scrollIntoView({ block: 'nearest' })
  }
  const pair = dialog.querySelector('.pair')
  if (!pair || !previewed) return
  dialog.querySelector('.comments')?.replaceChildren(commentThreads(previewed.post, previewed.preview.comments, index))
  const remarkOnPanes = showSpot(pair, index)
  const inComment = dialog.querySelector('.comments .current')
  byId('post-spot').textContent = inComment ? 'This warning is about a comment, below the post.' : remarkOnPanes
  if (file !== null) byId('post-spot').textContent = showFile(pair, file)
  if (anchor !== null) byId('post-spot').textContent = showAnchor(pair, anchor)
  if (inComment) inComment.scrollIntoView({ block: 'center' })
  else if (index !== null) pair.scrollIntoView({ block: 'nearest' })
}

async function followAddress() {
  const { key, index } = linkedPlace()
  if (key === null) {
    dialog.close()
    return
  }
  if (!dialog.open || dialog.dataset.key !== key) {
    dialog.dataset.key = key
    for (const id of ['post-facts', 'post-warnings', 'post-spot', 'post-preview']) byId(id).replaceChildren()
    byId('post-title').textContent = `This report has no post with the id ${key}`
    const post = postOf({ id: key })
    const filled = post && fillPost(post, index)
    if (!dialog.open) dialog.showModal()
    dialog.scrollTop = 0
    await filled
  }
  showLinkedWarning()
}

/** Closing is a step in the history, so Back opens the post again. */
function closePost() {
  history.pushState(null, '', '#')
  dialog.close()
}

export function followPostLinks() {
  addEventListener('hashchange', followAddress)
  byId('close').addEventListener('click', closePost)
  dialog.addEventListener('cancel', closePost)
  followAddress()
}
