# frozen_string_literal: true

# Publishes KaTeX, which typesets formulas, once `npm ci` has installed it.
class Katex < Jekyll::Generator
  def generate(site)
    modules = File.join(site.source, 'node_modules')
    Dir.glob('katex/dist/{katex.min.css,katex.min.js,fonts/*}', base: modules).each do |path|
      site.static_files << Jekyll::StaticFile.new(site, modules, "/#{File.dirname(path)}", File.basename(path))
    end
  end
end
