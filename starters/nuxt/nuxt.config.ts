export default defineNuxtConfig({
  modules: ['@nuxt/content'],
  compatibilityDate: '2025-07-15',
  telemetry: false,
  nitro: { prerender: { ignore: ['/wp-content'] } }, // or a link to a missing photo.JPG is taken for a dead page
  content: { experimental: { sqliteConnector: 'native' } }, // Node's own SQLite, so that nothing is compiled
})
