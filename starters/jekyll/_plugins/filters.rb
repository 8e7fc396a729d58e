# frozen_string_literal: true

require 'cgi'

# What the layouts need and Liquid lacks.
module Filters
  # A post's description or its opening, as plain text.
  def summary(post)
    text = post['description'] || CGI.unescapeHTML(strip_html(post['excerpt'].to_s))
    truncate(text.split.join(' '), 280, '…')
  end

  # The items of the menu with this slug, or else of the longest.
  def menu_items(menus, slug)
    chosen = Array(menus).find { |menu| menu['slug'] == slug }
    chosen ||= Array(menus).max_by { |menu| Array(menu['items']).size }
    chosen && chosen['items']
  end

  # The pages at the top level, as the items of a menu.
  def top_pages(pages)
    top = pages.select { |page| page['layout'] == 'page' && page['url'].match?(%r{\A/[^/]+/?\z}) }
    top.map { |page| { 'title' => page['title'].to_s, 'url' => page['url'] } }.sort_by { |item| item['title'] }
  end
end

Liquid::Template.register_filter(Filters)
