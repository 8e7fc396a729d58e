// Fills the page. The build joins this file and those that it imports into one script, so their names must differ.

import { showConflicts } from './conflicts.js'
import { showMedia } from './media.js'
import { showPosts } from './post-list.js'
import { followPostLinks } from './post-view.js'
import { showSuggestion } from './suggestion.js'
import { showAddresses, showChart, showLiveSite, showTotals } from './totals.js'
import { showVerdict } from './verdict.js'
import { showDeadLinks, showWarnings } from './warnings.js'

showVerdict()
showWarnings()
showConflicts()
showSuggestion()
showTotals()
showChart()
showLiveSite()
showAddresses()
showDeadLinks()
showMedia()
showPosts()
followPostLinks()
