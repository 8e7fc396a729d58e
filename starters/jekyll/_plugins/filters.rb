# frozen_string_literal: true

require 'cgi'

# What the layouts need and Liquid lacks.
module Filters
  # A post's description or its opening, as plain text.
  def summary(post)
    text = post['description'] || CGI.unescapeHTML(strip_html(post['excerpt'].to_s))
    truncate(text.split.join(' '), 280, '…')
  end

  # The list of posts if it is not at /, and the oldest pages at the top level, as the items of a menu.
  def top_pages(pages, index_route, index_title)
    oldest = pages.select { |page| top_page?(page) && !page['posts'] }
                  .min_by(8) { |page| [page['date'].to_s, page['url']] }
    items = oldest.map { |page| { 'title' => page['title'].to_s, 'url' => page['url'] } }
    index_route == '/' ? items : [{ 'title' => index_title, 'url' => index_route }, *items]
  end

  private

  def top_page?(page)
    page['layout'] == 'page' && page['url'].match?(%r{\A/[^/]+/?\z}) && !page['title'].to_s.empty?
  end
end

Liquid::Template.register_filter(Filters)
