export default function (eleventyConfig) {
  eleventyConfig.addPassthroughCopy({ public: '/' })
  eleventyConfig.addGlobalData('layout', 'page.liquid')
  return { dir: { input: 'content', includes: '../_includes', data: '../_data' } }
}
