export default defineNuxtConfig({
  modules: ['@nuxt/content'],
  compatibilityDate: '2025-07-15',
  telemetry: false,
  content: { experimental: { sqliteConnector: 'native' } }, // Node's own SQLite, so that nothing is compiled
})
