# frozen_string_literal: true

# Makes the lists of posts: the newest, and those of each category, tag and author.
class Lists < Jekyll::Generator
  PER_PAGE = 10 # as index.per_page in wxr2md.yaml

  def generate(site)
    @site = site
    @data = site.data['wordpress'] || {}
    @posts = site.posts.docs.reverse
    @taken = (site.pages + @posts).to_h { |page| [plain(page.url), page] }
    add_index(index_route)
    add_all_archives
  end

  private

  def add_index(route)
    @site.data['index_route'] = route
    add_list(route, @posts)
  end

  def add_all_archives
    add_archives('author', @data['authors']) { |post| post['authors'] || post['author'] }
    add_archives('category', @data.dig('terms', 'category')) { |post| post['categories'] }
    add_archives('tag', @data.dig('terms', 'post_tag')) { |post| post['tags'] }
  end

  # The newest posts are not at / when a page of your own is there.
  def index_route
    usual = @site.pages.any? { |page| page.url == '/' } ? '/blog/' : '/'
    File.join(@data.dig('site', 'index_route') || usual, '')
  end

  # The block gives a post's names.
  def add_archives(kind, known, &names_of)
    posts = posts_by_name(&names_of)
    terms = all_terms(kind, known, posts.keys)
    terms.each { |term| add_archive(term, posts) }

    # The layouts look a name's route up here.
    (@site.data['routes'] ||= {})[kind] = terms.reverse.to_h { |term| term.values_at('name', 'route') }
  end

  def add_archive(term, posts)
    own = flatten([term]).flat_map { |each| posts.fetch(each['name'], []) }
    add_list(term['route'], own.uniq.sort.reverse, 'title' => term['name'], 'description' => term['description'])
  end

  def posts_by_name
    @posts.each_with_object({}) do |post, posts|
      Array(yield(post)).each { |name| (posts[name] ||= []) << post }
    end
  end

  # A name that the data files lack, as in a post that you wrote since, gets a list too.
  def all_terms(kind, known, names)
    terms = flatten(known).select { |term| term['route'] }
    others = names - terms.map { |term| term['name'] }
    terms + others.map { |name| { 'name' => name, 'route' => "/#{kind}/#{Jekyll::Utils.slugify(name.to_s)}/" } }
  end

  def flatten(terms)
    Array(terms).flat_map { |term| [term, *flatten(term['children'])] }
  end

  def add_list(route, posts, fields = {})
    slices = posts.empty? ? [[]] : posts.each_slice(PER_PAGE).to_a
    routes = [route] + (2..slices.size).map { |number| File.join(route, "page/#{number}/") }
    slices.zip(routes, [nil] + routes, routes.drop(1)) do |slice, own, newer, older|
      add_page(own, fields.merge('posts' => slice, 'newer' => newer, 'older' => older, 'sitemap' => newer.nil?))
    end
  end

  # A page of your own at that address keeps its text, above the list.
  def add_page(route, fields)
    known = @taken[plain(route)]
    return known.data.merge!(fields.slice('posts', 'newer', 'older')) { |_, own, _| own } if known

    page = @taken[plain(route)] = Jekyll::PageWithoutAFile.new(@site, @site.source, '', 'index.html')
    page.data.merge!(fields, 'layout' => 'list', 'permalink' => route)
    @site.pages << page
  end

  def plain(route)
    Jekyll::URL.unescape_path(route).chomp('/')
  end
end
