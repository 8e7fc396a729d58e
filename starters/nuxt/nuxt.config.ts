import { writeRedirectPages } from './lib/files.ts'
import { codeLanguages } from './lib/languages.ts'
import { readWordPress } from './lib/wordpress.ts'

export default defineNuxtConfig({
  modules: ['@nuxt/content'],
  compatibilityDate: '2025-07-15',
  telemetry: false,
  css: ['~/assets/site.css', 'katex/dist/katex.min.css'],

  // The built pages need no JavaScript. Remove noScripts and payloadExtraction once a component of yours does.
  features: { noScripts: 'production', inlineStyles: false },
  experimental: { payloadExtraction: false, speculationRules: false },

  content: {
    experimental: { sqliteConnector: 'native' }, // Node's own SQLite, so that nothing is compiled
    renderer: { anchorLinks: false },
    build: {
      markdown: {
        toc: { depth: 3, searchDepth: 3 },
        highlight: {
          theme: { default: 'github-light', dark: 'github-dark' },
          langs: codeLanguages('content/**/*.md'),
        },
      },
    },
  },

  nitro: {
    // The home page names all the others. No link is followed, so a dead one cannot fail the build.
    // The dump of the database is left out, since it holds drafts and all front matter.
    prerender: { crawlLinks: false, routes: ['/'], ignore: ['/200.html', '/404.html', '/__nuxt_content'] },
  },

  hooks: {
    'nitro:init'(nitro) {
      // Nuxt's own 404.html is empty without JavaScript.
      nitro.hooks.hook('prerender:generate', (page) => {
        if (page.route === '/_not-found') page.fileName = '/404.html'
      })
      nitro.hooks.hook('prerender:done', () => {
        writeRedirectPages(nitro.options.output.publicDir, readWordPress('data/wordpress').redirects)
      })
    },
  },

  typescript: {
    tsConfig: { compilerOptions: { allowImportingTsExtensions: true } },
  },
})
