# frozen_string_literal: true

# Puts a page that leads to the post at each address in its redirect_from, for hosts that have no redirects.
class FormerAddresses < Jekyll::Generator
  def generate(site)
    (site.posts.docs + site.pages).each do |post|
      Array(post.data['redirect_from']).each do |route|
        page = Jekyll::PageWithoutAFile.new(site, site.source, '', 'index.html')
        page.data.merge!('layout' => 'moved', 'permalink' => route, 'to' => post.url, 'sitemap' => false)
        site.pages << page
      end
    end
  end
end
